import { isSound, itemAt, resultsOf, type TableEvent } from 'rollbook/engine';
import type { Result, TournamentEvent } from './events';
import { isActive, isOver, playerIn, timeUpAt, type Player, type Tournament } from './tournament';

export interface Ending {
  readonly match: string;
  readonly at: number;
  readonly event: Extract<TableEvent, { type: 'MatchEnded' | 'MatchAborted' }>;
}

const POINTS: Record<Result, number> = { WON: 1, BYE: 1, DREW: 0.5, LOST: 0, FORFEITED: 0, VOID: 0 };
const WINS_TO_DOUBLE = 2;

/** Whether its next result counts double. */
export function isOnStreak({ settings }: Tournament, { streak }: Player): boolean {
  return settings.format === 'ARENA' && streak >= WINS_TO_DOUBLE;
}

/** What the end of a match adds to its tournament: nothing, if it has been scored already. */
export function scoreMatch(tournament: Tournament, { match, at, event }: Ending): TournamentEvent[] {
  const table = tournament.tables.find((each) => each.match === match);
  if (!table) return [];
  const players = table.players.map((number) => itemAt(tournament.players, number));
  // A stall may store a match's end after the tournament's, under an earlier time. The podium has been told by then.
  const inTime = !isOver(tournament) && at <= (timeUpAt(tournament) ?? Infinity);
  if (!inTime || event.type === 'MatchAborted' || !isSound(event, players.length)) {
    return [scored(tournament, match, players, new Array<Result>(players.length).fill('VOID'))];
  }
  const results = resultsOf(event, event.forfeited).map(({ result }) => result);
  const absent = (event.noShows ?? []).map((seat) => itemAt(players, seat));
  return [
    scored(tournament, match, players, results),
    ...absent.filter(isActive).map(({ account }) => ({ type: 'TournamentLeft', account, reason: 'NO_SHOW' }) as const),
  ];
}

/** For a table of which some have withdrawn before it was seated. In a Swiss, one who is left wins with no match. */
export function walkover(tournament: Tournament, table: readonly string[]): TournamentEvent[] {
  if (tournament.settings.format === 'ARENA') return [];
  const pair = table.flatMap((account) => playerIn(tournament, account) ?? []);
  const results = pair.map((player) => (isActive(player) ? 'WON' : 'FORFEITED'));
  return [scored(tournament, null, pair, results)];
}

export const bye = (tournament: Tournament, player: Player) => scored(tournament, null, [player], ['BYE']);

function scored(
  tournament: Tournament,
  match: string | null,
  players: readonly Player[],
  results: readonly Result[],
): TournamentEvent {
  const isSwiss = tournament.settings.format === 'SWISS';
  const seats = players.map((player, seat) => {
    const result = itemAt(results, seat);
    const worth = isSwiss ? 1 : isOnStreak(tournament, player) ? 4 : 2;
    return { account: player.account, result, points: worth * POINTS[result] };
  });
  return { type: 'TournamentScored', match, round: isSwiss ? tournament.round : null, seats };
}
