import { arenaTables, nextWaveAt } from './arena';
import type { TournamentEvent } from './events';
import { isOver, timeUpAt, type Tournament } from './tournament';

/** Between the rounds of a Swiss. */
export const BREAK_MS = 3000;
/** An arena waits this long past its time for a match that has ended in time, and is still being stored. */
const LAST_RESULTS_MS = 2000;
const RETRY_MS = 10_000;
/** A tournament whose game has started no match for this long ends. */
const MAX_STALL_MS = 10 * 60_000;

export type Step = 'start' | 'pair' | 'seat' | 'finish';

/** What a tournament does next by itself, and from when. Null while it only waits for matches, and once it is over. */
export function nextStep(tournament: Tournament, now: number): { step: Step; at: number } | null {
  const { status, settings, tables, unseated, round, lastScoredAt, stall } = tournament;
  if (isOver(tournament)) return null;
  if (status === 'WAITING') return { step: 'start', at: settings.startsAt };
  if (stall && stall.latest - stall.since >= MAX_STALL_MS) return { step: 'finish', at: now };
  const retryAt = stall ? stall.latest + RETRY_MS : 0;

  const timeUp = timeUpAt(tournament);
  if (timeUp !== null) {
    const at = Math.max(retryAt, arenaTables(tournament, now).length > 0 ? now : nextWaveAt(tournament, now));
    return at < timeUp ? { step: 'seat', at } : { step: 'finish', at: timeUp + (tables.length && LAST_RESULTS_MS) };
  }
  if (unseated.length > 0) return { step: 'seat', at: Math.max(retryAt, now) };
  if (tables.length > 0) return null;
  if (round === settings.length) return { step: 'finish', at: now };
  return { step: 'pair', at: round === 0 ? now : lastScoredAt + BREAK_MS };
}

/** Ends every command. A timer that is due already is left alone while there is still something to do. */
export function reschedule(tournament: Tournament, now: number): TournamentEvent[] {
  const dueAt = nextStep(tournament, now)?.at ?? null;
  const isDue = (time: number | null) => time !== null && time <= now;
  if (dueAt === tournament.dueAt || (isDue(dueAt) && isDue(tournament.dueAt))) return [];
  return [{ type: 'TournamentScheduled', dueAt }];
}
