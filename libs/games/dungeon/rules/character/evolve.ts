import { sum } from 'rollbook/engine';
import type { Event, EventOf } from '../events/events';
import { known, without } from '../ids';
import { SEARCH_COST } from '../run/odds';
import { currentRoom } from '../run/run';
import type { Life } from '../state';
import { carrying, equipping, partedWith, unequipping, using, wornOff, wounded, type Character } from './character';
import { powerOf } from './values';

const NO_ITEMS = { backpack: [], equipped: [], inEffect: [], listings: [], lostProperty: [] };

export function newCharacter({ profile, attributes, weapon, ration }: EventOf<'CharacterCreated'>): Character {
  const counts = { wounds: 0, coins: 0, xp: 0, peakPower: 0, runsFinished: 0 };
  return withPeak({ profile, attributes, ...counts, ...NO_ITEMS, backpack: [weapon, ration], equipped: [weapon.id] });
}

export function evolveCharacter(life: Life, event: Event): Character {
  const character = 'coins' in event ? { ...life.character, coins: event.coins.balance } : life.character;
  switch (event.type) {
    case 'EnemiesStruck':
      return wounded(character, sum(event.blows.map((blow) => blow.damage)));
    case 'RoomSearched':
      return wounded(character, SEARCH_COST);
    case 'FoodEaten':
      return wounded(partedWith(character, event.item.id), -event.healed);
    case 'RunEnded':
      return { ...character, xp: event.xp, runsFinished: character.runsFinished + Number(event.result === 'FINISHED') };
    case 'CharacterDied':
      // Without its items the character could have HP again, so the wounds are set to leave exactly none.
      return { ...character, ...NO_ITEMS, wounds: character.attributes.constitution };
    case 'CharacterRetired':
    case 'CharacterExpelled':
      // Without its items a wounded character could have no HP, although it did not die, so its wounds are cleared.
      return { ...character, ...NO_ITEMS, wounds: 0 };
    default: {
      const changed = withItemsMoved(character, life, event);
      return changed === character ? character : withPeak(changed);
    }
  }
}

function withItemsMoved(character: Character, { run }: Life, event: Event): Character {
  const { listings, lostProperty } = character;
  switch (event.type) {
    case 'ItemPickedUp':
      return carrying(character, known(run ? currentRoom(run).items : [], event.item.id));
    case 'ItemDropped':
      return partedWith(character, event.item.id);
    case 'ItemEquipped':
      return equipping(character, event.item.id);
    case 'ItemUnequipped':
      return unequipping(character, event.item.id);
    case 'ConsumableUsed':
      return using(character, event.item.id);
    case 'ConsumablesWoreOff':
      return wornOff(character);
    case 'ItemBought':
    case 'ItemGranted':
      return carrying(character, event.item);
    case 'ItemListed': {
      const { listing: id, item, price } = event;
      return { ...partedWith(character, item.id), listings: [...listings, { id, item, price }] };
    }
    case 'ItemSold':
      return { ...character, listings: without(listings, event.listing) };
    case 'ListingWithdrawn':
    case 'ListingRemoved': {
      const { item } = known(listings, event.listing);
      const unlisted = { ...character, listings: without(listings, event.listing) };
      const isLost = event.type === 'ListingRemoved' && event.to === 'LOST_PROPERTY';
      return isLost ? { ...unlisted, lostProperty: [...lostProperty, item] } : carrying(unlisted, item);
    }
    case 'ItemReclaimed': {
      const item = known(lostProperty, event.item.id);
      return { ...carrying(character, item), lostProperty: without(lostProperty, item.id) };
    }
    default:
      return character;
  }
}

function withPeak(character: Character): Character {
  return { ...character, peakPower: Math.max(character.peakPower, powerOf(character)) };
}
