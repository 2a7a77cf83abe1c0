import { tableEventSchema, type Seat } from 'rollbook/engine';
import { eventIn, type StoredEvent } from '@rollbook/event-store';
import { matchIdOf } from './match-kind';

/** The types of all events for which `turnChangeOf` has an answer. */
export const TURN_EVENTS = [
  'TurnBegan',
  'WaitingChanged',
  'DeadlineExtended',
  'MatchPaused',
  'MatchEnded',
  'MatchAborted',
] as const;

const TYPES = new Set<string>(TURN_EVENTS);

export interface TurnChange {
  readonly match: string;
  /** The number of the turn that begins with the event, if one does. */
  readonly began: number | null;
  /** The seats whose players are waited for from now on: none in a pause, or after the end. Null if they stay. */
  readonly awaited: readonly Seat[] | null;
  /** When an awaited seat's time runs out. Null if that stays as it was, or if the match has no time limit. */
  deadlineOf(seat: Seat): number | null;
}

/** What an event of the log says of whom its match waits for, and until when. */
export function turnChangeOf(stored: StoredEvent): TurnChange | null {
  const match = TYPES.has(stored.type) ? matchIdOf(stored) : null;
  if (match === null) return null;
  const event = eventIn(stored, tableEventSchema);
  const people = 'toAct' in event ? event.toAct.filter((seat) => !event.bots.includes(seat)) : [];
  return {
    match,
    began: event.type === 'TurnBegan' ? event.turn : null,
    awaited: event.type === 'DeadlineExtended' ? null : people,
    deadlineOf(seat) {
      if (!('deadline' in event)) return null;
      const bank = event.banks?.[seat];
      return bank === undefined ? (event.deadline ?? null) : Math.min(stored.at + bank, event.limit ?? Infinity);
    },
  };
}
