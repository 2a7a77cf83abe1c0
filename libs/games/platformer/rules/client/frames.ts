import { keysByTick } from '../physics/inputs';
import { play } from '../physics/play';
import type { PlatformerEvent } from '../run/events';
import type { PlatformerView } from '../run/view';

/** The view after each tick of an event, from the view before it. There are none for an event that takes no time. */
export function framesOf(before: PlatformerView, event: PlatformerEvent | undefined): PlatformerView[] {
  if (event?.type !== 'InputsPlayed' || event.fromTick !== before.tick) return [];
  let view = before;
  return keysByTick(event.inputs).map((keys) => (view = { ...view, ...play(view, [{ keys, ticks: 1 }]).world }));
}
