import { BOT_LEVELS, botStrategy, randomStrategy, range, strategyOf, teamsOf } from 'rollbook/engine';
import type { Game, Strategy } from 'rollbook/engine';
import { Failure, UNUSABLE } from './failure';
import type { GameFlags } from './flags';
import { simulateGuarded } from './guarded-simulation';
import { loadGames } from './games';
import { print, progressBar } from './output';
import { optionsFor, seatsFor } from './table-flags';

export interface SimulateFlags extends GameFlags {
  readonly matches: number;
  readonly seed: string;
  readonly seats?: number;
  readonly options?: unknown;
  readonly level?: string;
  readonly against: string;
  readonly json?: boolean;
}

export async function simulate(id: string, flags: SimulateFlags): Promise<void> {
  const games = await loadGames(flags);
  const game = games.find((known) => known.id === id);
  if (!game)
    throw new Failure(`There is no game "${id}". Choose from ${games.map((known) => known.id).join(', ')}.`, UNUSABLE);
  const { matches, seed } = flags;
  const seats = seatsFor(game, flags.seats);
  const options = optionsFor(game, flags.options);
  const own = strategyNamed(game, '--level', flags.level ?? 'bot');
  const rival = flags.against === 'bot' ? own : strategyNamed(game, '--against', flags.against);
  const side = teamsOf(game, seats, options)?.find((team) => team.includes(0)) ?? [0];
  const strategies = range(seats).map((seat) => (side.includes(seat) ? own : rival));

  const progress = progressBar(game.title, matches);
  const onProgress = (played: number) => progress.update(played);
  const plan = { matches, seed, seats, options, strategies, onProgress };
  const { statistics, ...totals } = simulateGuarded(game, plan, () => progress.stop());

  const report = { game: game.id, seed, seats, options, ...totals, ...statistics };
  print(flags.json ? JSON.stringify(report) : reportLines(report, '').join('\n'));
}

function strategyNamed(game: Game, flag: string, name: string): Strategy {
  const level = BOT_LEVELS.find((known) => known === name.toUpperCase());
  if (!level) return name === 'random' ? randomStrategy : botStrategy;
  if (game.searches) return strategyOf(level);
  throw new Failure(`${flag}: the bot of ${game.title} has no levels.`, UNUSABLE);
}

const LABEL_WIDTH = 34;

function reportLines(figures: object, indent: string): string[] {
  return Object.entries(figures).flatMap(([name, value]: [string, unknown]) => {
    const label = indent + name.replace(/(?<=[a-z])[A-Z]|(?<=[a-z])\d/g, (start) => ` ${start.toLowerCase()}`);
    const isList = Array.isArray(value) && value.every((item) => typeof item !== 'object');
    if (typeof value === 'object' && value !== null && !isList) return [label, ...reportLines(value, `${indent}  `)];
    return `${label.padEnd(LABEL_WIDTH - 1)} ${isList ? value.join(', ') : String(value)}`;
  });
}
