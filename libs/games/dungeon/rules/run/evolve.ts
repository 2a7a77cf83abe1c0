import type { Event, EventOf } from '../events/events';
import { known, without } from '../ids';
import type { Life } from '../state';
import { FIRST_ROOM, joins } from './room';
import { currentRoom, type Run, type VisitedRoom } from './run';

export function evolveRun({ run, character }: Life, event: Event): Run | null {
  if (event.type === 'RunStarted') return newRun(event);
  if (!run || event.type === 'RunEnded') return null;
  switch (event.type) {
    case 'RoomDiscovered': {
      const { room, enemies, items, hiddenItems } = event;
      const visited = run.visited.with(room.number, { enemies, items, hiddenItems, searches: 0 });
      return { ...run, at: room.number, visited };
    }
    case 'RoomRevisited':
      return { ...run, at: event.room.number };
    case 'EnemyAttacked':
      return changeRoom(run, ({ enemies }) => ({
        enemies: enemies.map((enemy) => (enemy.id === event.enemy.id ? { ...enemy, hp: event.hp } : enemy)),
      }));
    case 'EnemyDefeated':
      return {
        ...changeRoom(run, ({ enemies }) => ({ enemies: without(enemies, event.enemy.id) })),
        pendingXp: run.pendingXp + event.xp,
        enemiesDefeated: run.enemiesDefeated + 1,
        coinsWon: run.coinsWon + event.coins.amount,
      };
    case 'ItemPickedUp':
      return changeRoom(run, ({ items }) => ({ items: without(items, event.item.id) }));
    case 'ItemDropped':
      return changeRoom(run, ({ items }) => ({ items: [...items, known(character.backpack, event.item.id)] }));
    case 'RoomSearched':
      return searched(run, event);
    default:
      return run;
  }
}

function newRun({ run: number, difficulty, layout }: EventOf<'RunStarted'>): Run {
  const visited = layout.rooms.map(() => null);
  return { number, difficulty, layout, visited, at: FIRST_ROOM, pendingXp: 0, enemiesDefeated: 0, coinsWon: 0 };
}

function searched(run: Run, { item, passage: to }: EventOf<'RoomSearched'>): Run {
  const next = changeRoom(run, ({ searches, items, hiddenItems }) => ({
    searches: searches + 1,
    ...(item && { items: [...items, item], hiddenItems: without(hiddenItems, item.id) }),
  }));
  if (to === null) return next;
  const passages = run.layout.passages.map((one) => (joins(one, run.at, to) ? { ...one, hidden: false } : one));
  return { ...next, layout: { ...run.layout, passages } };
}

function changeRoom(run: Run, change: (room: VisitedRoom) => Partial<VisitedRoom>): Run {
  const room = currentRoom(run);
  return { ...run, visited: run.visited.with(run.at, { ...room, ...change(room) }) };
}
