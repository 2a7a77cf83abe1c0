import { publicDice } from '../dice/seeded-dice';
import type { GameOf, Secrets, Tagged } from '../game/game';
import { gameFaults } from '../game/game-faults';
import { itemAt, range } from '../lists';
import { seatsOf } from '../match/match';
import { verifyRecord } from '../record/verifier';
import { LocalMatch, type LocalMatchOptions } from '../simulation/local-match';
import { playOut, randomStrategy, strategyOf, type Strategy } from '../simulation/play-out';
import { Inspector, type Tally } from './inspector';
import { deepFreeze } from './storage-trip';
import { demand, Violation } from './violation';

export interface ConformancePlan<State, Event> {
  /** Each set of options is played with each number of seats, by bots and at random. Default: the defaults. */
  readonly options?: readonly unknown[];
  /** How many times each of those is played. Default 1. */
  readonly rounds?: number;
  /** After this many actions a match is resigned. Default 500. */
  readonly maxActions?: number;
  /** Inspect the match before every nth action. Default 1; raise it for a large state. */
  readonly every?: number;
  /** Needed when anything is hidden from anyone. Default: the game's own, which a game of the kit has. */
  readonly secrets?: Secrets<State, Event>;
  /** Stored records, at least one for each rules version. They must still verify. */
  readonly records?: readonly string[];
}

export interface ConformanceReport extends Tally {
  matches: number;
  actions: number;
}

const TIMEOUT_CHANCE = 0.01;
const RESIGNATION_CHANCE = 0.001;

/** Plays seeded matches and throws a Violation at the first breach of the game contract. */
export function checkConformance<State, Event extends Tagged>(
  game: GameOf<State, Event>,
  given: ConformancePlan<NoInfer<State>, NoInfer<Event>> = {},
): ConformanceReport {
  const faults = gameFaults(game);
  demand(faults.length === 0, faults.join(' '));

  const plan = { secrets: game.secrets, ...given };
  const report = { matches: 0, actions: 0, states: 0, refusals: 0, scrambles: 0 };
  for (const table of tablesOf(game, plan)) {
    for (const strategy of [strategyOf('EASY'), randomStrategy]) {
      checkMatch(new LocalMatch(game, { ...table, seed: `conformance/${report.matches++}` }), strategy, plan, report);
    }
  }
  demand(!plan.secrets || report.scrambles > 0, 'Scrambling never changed anything, so it proves nothing.');
  if (plan.records) checkRecords(game, plan.records);
  return report;
}

function tablesOf<State, Event extends Tagged>(
  { seats }: GameOf<State, Event>,
  { options = [{}], rounds = 1 }: ConformancePlan<State, Event>,
): Omit<LocalMatchOptions, 'seed'>[] {
  const counts = range(seats.max - seats.min + 1).map((extra) => seats.min + extra);
  return range(rounds).flatMap(() =>
    options.flatMap((chosen) => counts.map((count) => ({ options: chosen, seats: count }))),
  );
}

function checkMatch<State, Event extends Tagged>(
  local: LocalMatch<State, Event>,
  strategy: Strategy,
  { maxActions = 500, every = 1, secrets }: ConformancePlan<State, Event>,
  report: ConformanceReport,
): void {
  const inspector = new Inspector(local, { secrets, strict: true }, report);
  const dice = publicDice('mishaps', local.match.terms.id);
  const seats = seatsOf(local.match);
  let actions = 0;

  function beforeAction() {
    deepFreeze(local.match);
    if (actions++ % every === 0) inspector.inspect();
    if (strategy !== randomStrategy || seats.length === 1) return;
    if (dice.chance(TIMEOUT_CHANCE)) local.timeOut();
    else if (dice.chance(RESIGNATION_CHANCE)) local.send({ type: 'Resign', seat: dice.pick(seats) });
  }

  try {
    report.actions += playOut(local, { strategies: seats.map(() => strategy), maxActions, beforeAction }).actions;
    inspector.inspect();
    checkOutcome(local);
    verifyRecord([local.game], local.record());
  } catch (error) {
    const { id, options } = local.match.terms;
    const table = `seed "${id}", ${seats.length} seats, options ${JSON.stringify(options)}`;
    const problem = error instanceof Error ? error.message : String(error);
    throw new Violation(`${problem} (${table}, version ${local.match.version})`, { cause: error });
  }
}

export function checkOutcome<State, Event extends Tagged>({ game, match }: LocalMatch<State, Event>): void {
  demand(match.outcome !== null, 'A match that is played out must have an outcome.');
  const { ranks, winners } = match.outcome;
  demand(
    winners.every((seat) => itemAt(ranks, seat) === 1),
    'A winner must have rank 1.',
  );
  const own = game.outcome(match.state);
  for (const team of own ? (match.outcome.teams ?? []) : []) {
    const stayed = team.filter((seat) => !itemAt(match.attendance, seat).resigned);
    const shares = new Set(stayed.map((seat) => [own?.ranks[seat], own?.winners.includes(seat)].join()));
    demand(shares.size <= 1, `Partners must share a rank and a win, but the seats ${team.join(', ')} do not.`);
  }
}

function checkRecords<State, Event extends Tagged>(game: GameOf<State, Event>, records: readonly string[]): void {
  const versions = records.map((record) => verifyRecord([game], record).match.terms.rulesVersion);
  for (const version of range(game.version).map((index) => index + 1)) {
    demand(versions.includes(version), `There is no record of rules version ${version}.`);
  }
}
