import { itemAt, range, sum } from 'rollbook/engine';
import { standingsOf } from './standings';
import { isActive, type Player, type Tournament } from './tournament';

/** Players are seated together once in each such span, so that there are some to choose from. */
const WAVE_MS = 1000;
/** Between a player's matches, to see the result. */
export const REST_MS = 2000;
/** How long players who have just met wait for others to become free, before they meet again. */
export const PATIENCE_MS = 60_000;

function firstWaveFrom({ startedAt }: Tournament, time: number): number {
  const start = startedAt ?? 0;
  return start + Math.ceil((time - start) / WAVE_MS) * WAVE_MS;
}

function readyAt(tournament: Tournament, { freeSince }: Player): number {
  return freeSince <= (tournament.startedAt ?? 0) ? freeSince : firstWaveFrom(tournament, freeSince + REST_MS);
}

const patientUntil = (tournament: Tournament, { freeSince }: Player) =>
  firstWaveFrom(tournament, freeSince + PATIENCE_MS);

const isFree = (player: Player) => isActive(player) && player.match === null;

/** The next time after `now` at which waiting alone may let somebody be seated. */
export function nextWaveAt(tournament: Tournament, now: number): number {
  const free = tournament.players.filter(isFree);
  if (free.length < tournament.settings.seats) return Infinity;
  const times = free.flatMap((player) => [readyAt(tournament, player), patientUntil(tournament, player)]);
  return Math.min(...times.filter((time) => time > now));
}

/** The matches to start now, each with its players by seat. */
export function arenaTables(tournament: Tournament, now: number): Player[][] {
  const { seats } = tournament.settings;
  const isReady = (player: Player) => isFree(player) && readyAt(tournament, player) <= now;
  if (tournament.players.filter(isReady).length < seats) return [];
  const ready = standingsOf(tournament)
    .map(({ player }) => player)
    .filter(isReady);
  const tables = tablesOf(ready, seats);
  const othersWillCome =
    ready.length < tournament.players.filter(isActive).length || tables.some((table) => rematchesAt(table) === 0);
  const hasWaited = (player: Player) => patientUntil(tournament, player) <= now;
  return tables
    .filter((table) => rematchesAt(table) === 0 || !othersWillCome || table.some(hasWaited))
    .map((table) => table.toSorted((one, other) => one.firstSeats - other.firstSeats));
}

/**
 * Neighbours in the standings share a table, and then change places with the nearest others until that parts no more
 * who have just met. Those who are left over are the ones who have waited least.
 */
function tablesOf(ranked: readonly Player[], seats: number): Player[][] {
  const spare = ranked
    .toReversed()
    .sort((one, other) => other.freeSince - one.freeSince || other.played - one.played)
    .slice(0, ranked.length % seats);
  const line = [...ranked.filter((player) => !spare.includes(player)), ...spare];
  const seated = line.length - spare.length;
  const tableAt = (place: number) => {
    const first = place - (place % seats);
    return place < seated ? line.slice(first, first + seats) : [];
  };
  const swap = (one: number, other: number) => ([line[one], line[other]] = [itemAt(line, other), itemAt(line, one)]);

  function swapIfBetter(one: number, other: number): boolean {
    if (other < 0 || other >= line.length) return false;
    const count = () => rematchesAt(tableAt(one)) + rematchesAt(tableAt(other));
    const before = count();
    swap(one, other);
    if (count() < before) return true;
    swap(one, other);
    return false;
  }

  function moveAway(place: number): boolean {
    if (!tableAt(place).some((other) => haveJustMet(itemAt(line, place), other))) return false;
    return range(line.length).some((far) => swapIfBetter(place, place + far) || swapIfBetter(place, place - far));
  }

  // Each swap leaves fewer rematches, so this ends. The lower of two moves first.
  const places = range(seated).reverse();
  while (places.filter(moveAway).length > 0);
  return range(seated / seats).map((table) => tableAt(table * seats));
}

function haveJustMet(one: Player, other: Player): boolean {
  const lastMet = ({ history }: Player) => history.at(-1)?.met ?? [];
  return lastMet(one).includes(other.number) || lastMet(other).includes(one.number);
}

function rematchesAt(table: readonly Player[]): number {
  return sum(table.map((player, seat) => table.slice(0, seat).filter((other) => haveJustMet(player, other)).length));
}
