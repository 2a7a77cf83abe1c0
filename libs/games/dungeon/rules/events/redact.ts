import type { Viewer } from 'rollbook/engine';
import type { Event, SeenEvent } from './events';

/**
 * A spectator sees what the player sees. Every type is listed, so that a new event does not compile until it is
 * handled.
 */
export function redact(event: Event, viewer: Viewer): SeenEvent {
  if (viewer === 'everything') return event;
  switch (event.type) {
    case 'RunStarted':
      return { type: event.type, run: event.run, difficulty: event.difficulty, layout: null };
    case 'RoomDiscovered':
      return { type: event.type, room: event.room, enemies: event.enemies, items: event.items, hiddenItems: null };
    case 'RoomSearched': {
      const { type, room, roll, item, passage } = event;
      // A good roll that found nothing would prove that there is nothing to find.
      return { type, room, roll: item === null && passage === null ? null : roll, item, passage };
    }
    case 'RunEnded': {
      const { type, run, result, roomsVisited, enemiesDefeated, coinsWon, pendingXp, xp } = event;
      return { type, run, result, roomsVisited, enemiesDefeated, coinsWon, pendingXp, xp, leftBehind: null };
    }
    case 'AttributesRolled':
    case 'CharacterCreated':
    case 'RoomRevisited':
    case 'EnemiesStruck':
    case 'EnemyAttacked':
    case 'EnemyDefeated':
    case 'ItemPickedUp':
    case 'ItemDropped':
    case 'ItemEquipped':
    case 'ItemUnequipped':
    case 'FoodEaten':
    case 'ConsumableUsed':
    case 'ConsumablesWoreOff':
    case 'ItemListed':
    case 'ListingWithdrawn':
    case 'ItemBought':
    case 'ItemSold':
    case 'ListingRemoved':
    case 'ItemReclaimed':
    case 'ItemGranted':
    case 'CoinsCorrected':
    case 'CharacterDied':
    case 'CharacterRetired':
    case 'CharacterExpelled':
      return event;
  }
}
