import { warningOf, type Action, type View } from '../rules';
import { deathChance, percent } from './odds';

const placeOf = ({ run }: View) => run && `${run.number} ${run.room.number}`;
const riskOf = ({ character, run }: View) => (character && run ? deathChance(character, run.room.enemies) : 0);

const ANYWHERE = new Set<Action['type']>(['Eat', 'Equip', 'Unequip']);
const DRAWING_BLOWS = new Set<Action['type']>(['Attack', 'Move', 'Search', 'PickUp']);

function hasObject(action: Action, { character, run }: View): boolean {
  if (action.type === 'Attack') return run?.room.enemies.some(({ id }) => id === action.enemy) === true;
  if (!('item' in action)) return true;
  const held = action.type === 'Reclaim' ? character?.lostProperty : character?.backpack;
  const items = action.type === 'PickUp' ? run?.room.items : held;
  return items?.some(({ id }) => id === action.item) === true;
}

/** A queued click is dropped once its enemy or item has gone, or the character has left the room. */
export function stillMeant(action: Action, view: View, seen: View): Action | null {
  return hasObject(action, view) && (ANYWHERE.has(action.type) || placeOf(view) === placeOf(seen)) ? action : null;
}

/** Adds to the rules' warnings: the enemies' next blows can kill now, but could not when the click was made. */
export function warnOf(action: Action, view: View, seen: View, name: string): string | null {
  const risk = DRAWING_BLOWS.has(action.type) && riskOf(seen) === 0 ? riskOf(view) : 0;
  const peril = `Since your click, the chance that the next blows kill ${name} has risen to ${percent(risk)}.`;
  return warningOf(view, action, name) ?? (risk > 0 ? peril : null);
}
