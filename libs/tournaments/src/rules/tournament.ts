import { itemAt, sum, teamOf, updateAt, type Teams } from 'rollbook/engine';
import type { EndReason, EventOf, Result, Settings, TournamentEvent, Withdrawal } from './events';

export const STATUSES = ['WAITING', 'RUNNING', 'FINISHED', 'CANCELLED'] as const;
export type Status = (typeof STATUSES)[number];

/** An arena keeps only so many of a player's results, so that its state does not grow with its matches. */
export const RECENT_RESULTS = 10;

export interface Played {
  /** The numbers of the others at the table; none if no match took place. */
  readonly met: readonly number[];
  readonly result: Result;
  readonly points: number;
}

export interface Player {
  /** Its index in `players`. */
  readonly number: number;
  readonly account: string;
  /** In the tournament's game, when it first joined. */
  readonly rating: number;
  readonly withdrawn: Withdrawal | null;
  /** The match that it is in, until that has been scored. */
  readonly match: string | null;
  /** When it joined or its last match was scored. */
  readonly freeSince: number;
  readonly points: number;
  readonly played: number;
  /** Its sole wins in a row. */
  readonly streak: number;
  /** Its matches in the first seat, less those in another. */
  readonly firstSeats: number;
  readonly rivals: number;
  readonly sumOfRivalRatings: number;
  /** Oldest first. */
  readonly history: readonly Played[];
}

export interface Table {
  readonly match: string;
  /** Their numbers, by seat. */
  readonly players: readonly number[];
  readonly teams?: Teams;
}

export interface Tournament {
  readonly settings: Settings;
  readonly host: string;
  /** The id of a text. Null once an admin has removed it. */
  readonly name: string | null;
  readonly status: Status;
  readonly endReason: EndReason | null;
  readonly startedAt: number | null;
  readonly endedAt: number | null;
  /** In the order in which they joined. One who leaves before the start is dropped. */
  readonly players: readonly Player[];
  /** The matches that have not been scored. */
  readonly tables: readonly Table[];
  /** The Swiss round that was paired last; 0 before the first. */
  readonly round: number;
  /** That round's pairs whose matches have not begun. */
  readonly unseated: readonly (readonly string[])[];
  readonly lastScoredAt: number;
  /** From the first to the latest time that its game failed to start a match, unless one has started since. */
  readonly stall: { readonly since: number; readonly latest: number } | null;
  readonly dueAt: number | null;
}

export function evolveTournament(before: Tournament | null, event: TournamentEvent, at: number): Tournament {
  if (event.type === 'TournamentOpened') {
    const { settings, host, name } = event;
    const unstarted = { endReason: null, startedAt: null, endedAt: null, round: 0, lastScoredAt: 0, stall: null };
    return {
      ...unstarted,
      settings,
      host,
      name,
      status: 'WAITING',
      players: [],
      tables: [],
      unseated: [],
      dueAt: null,
    };
  }
  if (!before) throw new Error('A tournament must begin with TournamentOpened.');

  switch (event.type) {
    case 'TournamentNameRemoved':
      return { ...before, name: null };
    case 'TournamentJoined':
      return { ...before, players: afterJoining(before, event, at) };
    case 'TournamentLeft':
      return { ...before, players: afterLeaving(before, event) };
    case 'TournamentStarted':
      return { ...before, status: 'RUNNING', startedAt: at };
    case 'TournamentRoundPaired':
      return { ...before, round: event.round, unseated: event.tables };
    case 'TournamentMatchBegan':
      return afterSeating(before, event);
    case 'TournamentScored':
      return afterScoring(before, event, at);
    case 'TournamentStalled':
      return { ...before, stall: { since: before.stall?.since ?? at, latest: at } };
    case 'TournamentScheduled':
      return { ...before, dueAt: event.dueAt };
    case 'TournamentEnded':
      return { ...before, status: event.status, endReason: event.reason, endedAt: at, unseated: [], stall: null };
  }
}

const numberOf = ({ players }: Tournament, account: string) => players.findIndex((each) => each.account === account);

function afterJoining(before: Tournament, { account, rating }: EventOf<'TournamentJoined'>, at: number): Player[] {
  const { players } = before;
  const known = numberOf(before, account);
  if (known >= 0) return updateAt(players, known, (player) => ({ ...player, withdrawn: null, freeSince: at }));
  const tally = { points: 0, played: 0, streak: 0, firstSeats: 0, rivals: 0, sumOfRivalRatings: 0, history: [] };
  return [
    ...players,
    { number: players.length, account, rating, withdrawn: null, match: null, freeSince: at, ...tally },
  ];
}

function afterLeaving(before: Tournament, { account, reason }: EventOf<'TournamentLeft'>): Player[] {
  const { players, status } = before;
  const leaver = numberOf(before, account);
  if (status !== 'WAITING') return updateAt(players, leaver, (player) => ({ ...player, withdrawn: reason }));
  return players.toSpliced(leaver, 1).map((player, number) => (number < leaver ? player : { ...player, number }));
}

function afterSeating(before: Tournament, { match, players: accounts, teams }: EventOf<'TournamentMatchBegan'>) {
  const numbers = accounts.map((account) => numberOf(before, account));
  const players = [...before.players];
  for (const [seat, number] of numbers.entries()) {
    const player = itemAt(players, number);
    players[number] = { ...player, match, firstSeats: player.firstSeats + (seat === 0 ? 1 : -1) };
  }
  const tables = [...before.tables, { match, players: numbers, ...(teams && { teams }) }];
  return { ...before, players, tables, unseated: withoutPairOf(before, itemAt(accounts, 0)), stall: null };
}

function afterScoring(before: Tournament, { match, seats }: EventOf<'TournamentScored'>, at: number): Tournament {
  const table = before.tables.find((each) => each.match === match);
  const players = [...before.players];
  for (const [seat, { account, result, points }] of seats.entries()) {
    const player = itemAt(players, table?.players[seat] ?? numberOf(before, account));
    const met = table?.players.toSpliced(seat, 1) ?? [];
    const rivals = table && result !== 'VOID' ? rivalsAt(table, seat) : [];
    const history = [...player.history, { met, result, points }];
    players[player.number] = {
      ...player,
      match: null,
      freeSince: at,
      points: player.points + points,
      played: player.played + Number(table !== undefined && result !== 'VOID'),
      streak: result === 'WON' ? player.streak + 1 : result === 'VOID' ? player.streak : 0,
      rivals: player.rivals + rivals.length,
      sumOfRivalRatings: player.sumOfRivalRatings + sum(rivals.map((rival) => itemAt(players, rival).rating)),
      history: before.settings.format === 'ARENA' ? history.slice(-RECENT_RESULTS) : history,
    };
  }
  const tables = before.tables.filter((each) => each !== table);
  const unseated = table ? before.unseated : withoutPairOf(before, itemAt(seats, 0).account);
  return { ...before, players, tables, unseated, lastScoredAt: at };
}

function rivalsAt({ players, teams }: Table, seat: number): number[] {
  const sideOf = (each: number) => teamOf(teams, each) ?? each;
  return players.filter((_, other) => sideOf(other) !== sideOf(seat));
}

const withoutPairOf = ({ unseated }: Tournament, account: string) => unseated.filter((pair) => !pair.includes(account));

export const isOver = ({ endedAt }: Tournament) => endedAt !== null;

/** When an arena's time is up. Null for a Swiss. */
export function timeUpAt({ settings, startedAt }: Tournament): number | null {
  return settings.format === 'ARENA' ? (startedAt ?? settings.startsAt) + settings.length * 60_000 : null;
}

/** A Swiss needs more players than rounds, since no pair meets twice. */
export function fewestPlayers({ format, length, seats }: Settings): number {
  return format === 'SWISS' ? length + 1 : seats;
}

/** Derives something from the players once for each change of them, however many ask. */
export function oncePerChange<Value>(derive: (tournament: Tournament) => Value): (tournament: Tournament) => Value {
  const known = new WeakMap<Tournament['players'], Value>();
  return (tournament) => {
    const value = known.get(tournament.players) ?? derive(tournament);
    known.set(tournament.players, value);
    return value;
  };
}

const byAccount = oncePerChange(({ players }) => new Map(players.map((player) => [player.account, player])));

export function playerIn(tournament: Tournament, account: string): Player | undefined {
  return byAccount(tournament).get(account);
}

export const isActive = ({ withdrawn }: Player) => withdrawn === null;
