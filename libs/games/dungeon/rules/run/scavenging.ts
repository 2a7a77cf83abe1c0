import { refuse, type Decision, type Dice } from 'rollbook/engine';
import { hasFreeSlot, wounded } from '../character/character';
import { inOrder, itemChange, risking } from '../character/mortality';
import { survives, valuesOf } from '../character/values';
import type { Event, EventOf } from '../events/events';
import { withId } from '../ids';
import { labelOf } from '../items/item';
import { BACKPACK_FULL } from '../refusals';
import type { LifeInRun } from '../state';
import { enemiesStrike } from './combat';
import { D20, finds, SEARCH_COST } from './odds';
import { currentRoom, exitsOf, type Run } from './run';

type Find = Pick<EventOf<'RoomSearched'>, 'item' | 'passage'>;

const NOTHING: Find = { item: null, passage: null };

export function pickUp(life: LifeInRun, itemId: string, dice: Dice): Decision<Event> {
  const item = withId(currentRoom(life.run).items, itemId);
  if (!item) return refuse('NO_SUCH_ITEM', 'You see no such item in this room.');
  if (!hasFreeSlot(life.character)) return BACKPACK_FULL;
  return inOrder(life, itemChange('PICK_UP', { type: 'ItemPickedUp', item: labelOf(item) }), enemiesStrike(dice));
}

export function search(life: LifeInRun, dice: Dice): Decision<Event> {
  const { character, run } = life;
  const roll = survives(wounded(character, SEARCH_COST)) ? dice.roll(D20) : null;
  const find = roll !== null && finds(roll, valuesOf(character).per) ? anyHidden(run, dice) : NOTHING;
  const searched: Event = { type: 'RoomSearched', room: run.at, roll, ...find };
  return inOrder(life, () => risking(life, searched, { cause: 'SEARCH' }), enemiesStrike(dice));
}

function anyHidden(run: Run, dice: Dice): Find {
  const hidden: Find[] = [
    ...currentRoom(run).hiddenItems.map((item) => ({ item, passage: null })),
    ...exitsOf(run, { hidden: true }).map((passage) => ({ item: null, passage })),
  ];
  return hidden.length > 0 ? dice.pick(hidden) : NOTHING;
}
