import { dequal } from 'dequal/lite';
import type { Action } from '../actions';
import {
  carrying,
  equipping,
  partedWith,
  unequipping,
  using,
  wornOff,
  wounded,
  type Character,
} from '../character/character';
import { survives } from '../character/values';
import { known } from '../ids';
import type { Item } from '../items/item';
import { SEARCH_COST } from '../run/odds';
import { currentRoom } from '../run/run';
import type { Life } from '../state';
import type { CharacterView } from './character-view';
import type { View } from './view-schema';

/** For a client, before it sends an action. */
export function isFatal({ fatalActions }: View, action: Action): boolean {
  return fatalActions.some((fatal) => dequal(fatal, action));
}

/** For a client, before it buys. Only a trinket's bonuses count as soon as it is carried. */
export function isFatalToBuy({ hp }: Pick<CharacterView, 'hp'>, item: Pick<Item, 'class' | 'bonuses'>): boolean {
  return item.class === 'TRINKET' && hp + item.bonuses.hp <= 0;
}

/** Whether a legal action kills by its own effect, whatever the dice say. */
export function wouldKill(life: Life, action: Action): boolean {
  return !survives(characterAfter(life, action));
}

function characterAfter({ character, run }: Life, action: Action): Character {
  switch (action.type) {
    case 'Search':
      return wounded(character, SEARCH_COST);
    case 'Move':
    case 'FinishRun':
      return wornOff(character);
    case 'PickUp':
      return carrying(character, known(run ? currentRoom(run).items : [], action.item));
    case 'Reclaim':
      return carrying(character, known(character.lostProperty, action.item));
    case 'Drop':
      return partedWith(character, action.item);
    case 'Equip':
      return equipping(character, action.item);
    case 'Unequip':
      return unequipping(character, action.item);
    case 'Use':
      return using(character, action.item);
    case 'StartRun':
    case 'Attack':
    case 'Eat':
      return character;
  }
}
