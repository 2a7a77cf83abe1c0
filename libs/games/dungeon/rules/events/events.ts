import { z } from 'zod';
import { CHARACTER_EVENTS } from '../character/events';
import { MARKET_EVENTS } from '../market/events';
import { RUN_EVENTS, SEEN_RUN_EVENTS } from '../run/events';

export const eventSchema = z.discriminatedUnion('type', [...CHARACTER_EVENTS, ...RUN_EVENTS, ...MARKET_EVENTS]);
export const seenEventSchema = z.discriminatedUnion('type', [
  ...CHARACTER_EVENTS,
  ...SEEN_RUN_EVENTS,
  ...MARKET_EVENTS,
]);

export type Event = z.infer<typeof eventSchema>;
export type SeenEvent = z.infer<typeof seenEventSchema>;
export type EventOf<Type> = Extract<Event, { type: Type }>;
export type SeenEventOf<Type> = Extract<SeenEvent, { type: Type }>;
