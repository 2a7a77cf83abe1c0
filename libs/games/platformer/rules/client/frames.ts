import type { Motion } from 'rollbook/engine';
import { keysByTick } from '../physics/inputs';
import { play } from '../physics/play';
import { msOf } from '../run/clock';
import type { PlatformerEvent } from '../run/events';
import type { PlatformerView } from '../run/view';

/** The view after each tick of an event, from the view before it. There are none for an event that takes no time. */
export function framesOf(before: PlatformerView, event: PlatformerEvent | undefined): PlatformerView[] {
  if (event?.type !== 'InputsPlayed' || event.fromTick !== before.tick) return [];
  let view = before;
  return keysByTick(event.inputs).map((keys) => (view = { ...view, ...play(view, [{ keys, ticks: 1 }]).world }));
}

export function motionOf(before: PlatformerView, event: PlatformerEvent): Motion<PlatformerView> {
  return { views: framesOf(before, event), frameMs: msOf(1) };
}
