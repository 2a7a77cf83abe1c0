/* eslint-disable @nx/enforce-module-boundaries -- A template is a folder to copy, and has no name to import it by. */
import { execFileSync } from 'node:child_process';
import { randomStrategy, simulate, strategyOf, sum, z, type BotLevel, type Game, type Strategy } from 'rollbook/engine';
import connectFour from '../../../templates/connect-four/game';
import spades from '../../../templates/spades/game';
import { report, scaled } from './measure';

const figure = z.number();
const duelSchema = z.object({
  won: figure,
  drawn: figure,
  lost: figure,
  ourMs: figure,
  theirMs: figure,
  iterations: figure,
});

/** `handicap` multiplies the time that boardgame.io gets. */
function againstBoardgame(games: number, level: BotLevel, handicap: number): void {
  const args = ['tools/bench/peers/node_modules/.programs/connect-four.mjs', JSON.stringify([games, level, handicap])];
  const printed = execFileSync(process.execPath, args, { env: { NODE_ENV: 'production' }, encoding: 'utf8' });
  const { won, drawn, lost, ourMs, theirMs, iterations } = duelSchema.parse(JSON.parse(printed));
  const rival = `MCTSBot with ${handicap} x the time`;
  report(`Connect Four, ${level} against ${rival}: +${won} =${drawn} -${lost}`, (100 * (won + drawn / 2)) / games, '%');
  report('  processor time for a move of ours', ourMs, 'ms');
  report(`  and for one of theirs, of ${Math.round(iterations)} iterations`, theirMs, 'ms');
}

/** The two sides change seats after half of the matches. */
function duel(game: Game, name: string, matches: number, one: Strategy, other: Strategy): void {
  const half = Math.ceil(matches / 2);
  const halves = [0, 1].map((first) => {
    const strategies = [0, 1, 2, 3].map((seat) => (seat % 2 === first ? one : other));
    const { winsBySeat, draws } = simulate(game, { matches: half, seed: `bench/${first}`, strategies });
    return { won: winsBySeat[first] ?? 0, draws };
  });
  const [won, drawn] = [sum(halves.map(({ won }) => won)), sum(halves.map(({ draws }) => draws))];
  report(
    `${game.title}, ${name}: +${won} =${drawn} -${2 * half - won - drawn}`,
    (100 * (won + drawn / 2)) / (2 * half),
    '%',
  );
}

const ROWS = {
  boardgame() {
    againstBoardgame(scaled(200), 'NORMAL', 1);
    againstBoardgame(scaled(20), 'NORMAL', 20);
  },
  spades: () => duel(spades, 'NORMAL against random (target: 95)', scaled(100), strategyOf('NORMAL'), randomStrategy),
  levels() {
    duel(connectFour, 'NORMAL against EASY', scaled(40), strategyOf('NORMAL'), strategyOf('EASY'));
    duel(connectFour, 'HARD against NORMAL', scaled(20), strategyOf('HARD'), strategyOf('NORMAL'));
  },
};

for (const [name, run] of Object.entries(ROWS)) if (name.includes(process.env.ROLLBOOK_BENCH_ONLY ?? '')) run();
