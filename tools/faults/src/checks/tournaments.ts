import { itemAt } from 'rollbook/engine';
import type { SeenTournament } from '../witness';
import type { Check } from './check';
import { eventsIn, groupBy, idOf, type Stored, type StoredEvent } from './stored';

const WINS_TO_DOUBLE = 2;

interface Table {
  readonly id: string;
  readonly players: readonly string[];
  readonly start: StoredEvent;
  readonly end: StoredEvent | undefined;
}

/** Holds the last standings that a client was told of each tournament against the events of its matches. */
export const tournamentsAddUp: Check = ({ stored, witness }) => {
  const starts = groupBy(
    stored.events.filter(({ type }) => type === 'MatchStarted'),
    ({ data }) => data.tournament,
  );
  return [...witness.tournaments].flatMap(([id, seen]) => {
    const tables = (starts.get(id) ?? []).map((start) => tableOf(stored, start));
    const events = eventsIn(stored, `tournament-${id}`);
    return [...wrongSeating(seen, tables, events), ...wrongPoints(seen, tables, events)].map(
      (breach) => `In the tournament ${id}, ${breach}.`,
    );
  });
};

function tableOf(stored: Stored, start: StoredEvent): Table {
  const players = (start.data.seats ?? []).map(({ account }) => account);
  return { id: idOf(start.stream), players, start, end: eventsIn(stored, start.stream, 'MatchEnded')[0] };
}

const byesIn = (events: readonly StoredEvent[]) =>
  events.flatMap(({ data }) => data.seats?.find(({ result }) => result === 'BYE')?.account ?? []);

const about = (events: readonly StoredEvent[], type: string, { id }: Table) =>
  events.filter((event) => event.type === type && event.data.match === id);

function* wrongSeating({ format }: SeenTournament, tables: readonly Table[], events: readonly StoredEvent[]) {
  const paired = [...tables.map(({ players }) => String(players.toSorted())), ...byesIn(events)];
  if (format === 'SWISS' && new Set(paired).size < paired.length) yield 'a pair or a bye was repeated';
  for (const [index, table] of tables.entries()) {
    const [noted, scored] = [about(events, 'TournamentMatchBegan', table), about(events, 'TournamentScored', table)];
    if (noted.length !== 1 || scored.length > 1)
      yield `${table.id} was noted ${noted.length} times, and scored ${scored.length} times`;
    const inPlay = tables.slice(0, index).filter(({ end }) => (end?.position ?? Infinity) > table.start.position);
    if (inPlay.some(({ players }) => players.some((player) => table.players.includes(player))))
      yield `${table.id} seated a player who was still in another match`;
  }
}

/** All of these matches end by a resignation, so each has one winner. */
function* wrongPoints(seen: SeenTournament, tables: readonly Table[], events: readonly StoredEvent[]) {
  // What is scored after the end is void.
  const ending = events.find(({ type }) => type === 'TournamentEnded');
  const soFar = events.filter(({ version }) => version <= Math.min(seen.version, ending?.version ?? Infinity));
  const timeUpAt = seen.format === 'ARENA' && seen.endsAt !== null ? Date.parse(seen.endsAt) : Infinity;
  const inTime = tables.filter(({ end }) => end && end.at <= timeUpAt);
  const counted = inTime.filter((table) => about(soFar, 'TournamentScored', table).length > 0);
  const due = inTime.filter(({ end }) => end && ending && end.position < ending.position);
  if (due.some((table) => about(events, 'TournamentScored', table).length === 0)) yield 'a result was never scored';
  for (const { account, points } of seen.standings.nodes) {
    let recount = byesIn(soFar).filter((bye) => bye === account.id).length;
    let streak = 0;
    for (const { players, end } of counted.filter(({ players }) => players.includes(account.id))) {
      const hasWon = end?.data.winners?.some((seat) => itemAt(players, seat) === account.id);
      if (hasWon) recount += seen.format === 'SWISS' ? 1 : streak >= WINS_TO_DOUBLE ? 4 : 2;
      streak = hasWon ? streak + 1 : 0;
    }
    if (points !== recount) yield `${account.id} had ${points} points, and a recount ${recount}`;
  }
}
