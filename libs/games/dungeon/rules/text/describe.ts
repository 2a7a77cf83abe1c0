import { counted, listed, type SeatNames } from 'rollbook/engine';
import { ENEMY_LORE } from '../content/enemy-lore';
import type { SeenEvent, SeenEventOf } from '../events/events';
import type { EnemyLabel } from '../run/enemy';
import type { Blow } from '../run/events';
import { capitalised, enemyName, epitaphOf, lossText, roomName, withArticle } from './words';

const coins = (count: number) => counted(count, 'coin');

export function describeEvent(event: SeenEvent, nameOf: SeatNames): string {
  const who = nameOf(0);
  switch (event.type) {
    case 'AttributesRolled':
      return `${who} rolled ${listed(event.rolls.map(String))} for attributes.`;
    case 'CharacterCreated': {
      const { strength, intellect, agility, constitution } = event.attributes;
      return `${who} enrolled with STR ${strength}, INT ${intellect}, AGI ${agility} and CON ${constitution}.`;
    }
    case 'RunStarted':
      return `${who} started run ${event.run}, at difficulty ${event.difficulty}.`;
    case 'RoomDiscovered': {
      const enemies = crowdOf(event.enemies);
      return `${who} entered ${roomName(event.room)}${enemies.length > 0 ? ` and met ${listed(enemies)}` : ''}.`;
    }
    case 'RoomRevisited':
      return `${who} came back to ${roomName(event.room)}.`;
    case 'EnemiesStruck': {
      const hurt = event.blows.some(({ damage }) => damage > 0)
        ? `, leaving ${who} with ${Math.max(0, event.hp)} HP`
        : '';
      return `${capitalised(listed(event.blows.map(blowText)))}${hurt}.`;
    }
    case 'EnemyAttacked': {
      const result =
        event.damage > 0 ? `hit ${enemyName(event.enemy)} for ${event.damage}` : `missed ${enemyName(event.enemy)}`;
      return `${who} ${result} (rolled ${event.roll}).`;
    }
    case 'EnemyDefeated':
      return `${who} defeated ${enemyName(event.enemy)}, for ${coins(event.coins.amount)} and ${event.xp} pending XP.`;
    case 'RoomSearched':
      return `${who} searched and found ${findText(event)}.`;
    case 'ItemPickedUp':
      return `${who} picked up the ${event.item.name}.`;
    case 'ItemDropped':
      return `${who} ${event.room === null ? 'threw away' : 'dropped'} the ${event.item.name}.`;
    case 'ItemEquipped':
      return `${who} equipped the ${event.item.name}${event.replaced ? ` in place of the ${event.replaced.name}` : ''}.`;
    case 'ItemUnequipped':
      return `${who} put away the ${event.item.name}.`;
    case 'FoodEaten':
      return `${who} ate the ${event.item.name}, which healed ${counted(event.healed, 'wound')}.`;
    case 'ConsumableUsed':
      return `${who} used the ${event.item.name}.`;
    case 'ConsumablesWoreOff':
      return `${capitalised(listed(event.items.map(({ name }) => `the ${name}`)))} wore off.`;
    case 'RunEnded':
      return event.result === 'FINISHED'
        ? `${who} finished run ${event.run} and gained ${event.pendingXp} XP, for a total of ${event.xp}.`
        : `Run ${event.run} ended after ${counted(event.roomsVisited, 'room')}, and ${event.pendingXp} pending XP was lost.`;
    case 'ItemListed':
      return `${who} listed the ${event.item.name} for ${coins(event.price)}.`;
    case 'ListingWithdrawn':
      return `${who} took the ${event.item.name} off the market.`;
    case 'ItemBought':
      return `${who} bought ${withArticle(event.item.name)} for ${coins(event.price)}.`;
    case 'ItemSold':
      return `${who} sold the ${event.item.name} for ${coins(event.price)}.`;
    case 'ListingRemoved':
      return `An admin moved the ${event.item.name} from the market to ${event.to === 'BACKPACK' ? 'the backpack' : 'lost property'}.`;
    case 'ItemReclaimed':
      return `${who} reclaimed the ${event.item.name} from lost property.`;
    case 'ItemGranted':
      return `An admin gave ${who} ${withArticle(event.item.name)}.`;
    case 'CoinsCorrected': {
      const { amount } = event.coins;
      return amount > 0 ? `An admin gave ${who} ${coins(amount)}.` : `An admin took ${coins(-amount)} from ${who}.`;
    }
    case 'CharacterDied':
      return `${who} died with ${event.xp} XP, ${epitaphOf(event.death)}. ${lossText(event)}`;
    case 'CharacterRetired':
      return `${who} retired with ${event.xp} XP. ${lossText(event)}`;
    case 'CharacterExpelled':
      return `${who} was expelled with ${event.xp} XP. ${lossText(event)}`;
  }
}

/** ["2 geese", "a silverfish"]. */
function crowdOf(enemies: readonly EnemyLabel[]): string[] {
  return [...new Set(enemies.map(({ type }) => type))].map((type) => {
    const count = enemies.filter((enemy) => enemy.type === type).length;
    return count === 1 ? withArticle(ENEMY_LORE[type].name) : `${count} ${ENEMY_LORE[type].plural}`;
  });
}

function blowText({ enemy, roll, damage }: Blow): string {
  return `${enemyName(enemy)} ${damage > 0 ? `hit for ${damage}` : 'missed'} (rolled ${roll})`;
}

function findText({ item, passage }: SeenEventOf<'RoomSearched'>): string {
  if (item) return withArticle(item.name);
  return passage === null ? 'nothing' : `a passage to room ${passage}`;
}
