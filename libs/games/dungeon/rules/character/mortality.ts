import { accept, type Acceptance } from 'rollbook/engine';
import type { Event } from '../events/events';
import { evolveLife } from '../events/evolve';
import type { ItemLabel } from '../items/item';
import type { Life } from '../state';
import type { DeathCause } from './death';
import { die, type Peril } from './fate';
import { survives } from './values';

/** One part of an action. It gets the state as the parts before it have left it. */
export type Part = (life: Life) => readonly Event[];

/** Plays the parts of an action in order, and stops at the one that kills the character. */
export function inOrder(start: Life, ...parts: readonly Part[]): Acceptance<Event> {
  const events: Event[] = [];
  let life = start;
  for (const part of parts) {
    if (life.status !== 'ALIVE') break;
    const next = part(life);
    events.push(...next);
    life = next.reduce(evolveLife, life);
  }
  return accept(...events);
}

/** The event, followed by death if it leaves the character without HP. */
export function risking(life: Life, event: Event, peril: Peril): Event[] {
  const after = evolveLife(life, event);
  return survives(after.character) ? [event] : [event, ...die(after, peril)];
}

/** A change to the character's items. Any such change can add an HP penalty or take an HP bonus away. */
export function itemChange(cause: DeathCause, event: Extract<Event, { item: ItemLabel }>): Part {
  return (life) => risking(life, event, { cause, item: { id: event.item.id, name: event.item.name } });
}
