import { sum } from 'rollbook/engine';
import { TABLES } from '../content/tables';
import type { CrawlerEvent, MonsterMove } from '../schemas/events';
import type { Room } from '../schemas/things';
import type { Player } from '../schemas/view';
import { neighbour } from '../world/grid';
import { withLevelLaid, withRoomEntered, withRoomFound } from './atlas';
import { levelledUp, withStat } from './player';
import type { CrawlerState, Situation } from './state';

export function evolve(state: CrawlerState, event: CrawlerEvent): CrawlerState {
  const { points } = TABLES;
  const { player, room } = state;

  switch (event.type) {
    case 'LevelLaid':
      return withLevelLaid(state, event);
    case 'RoomFound':
      return withRoomFound(state, event);
    case 'RoomEntered':
      return withRoomEntered(state, event);
    case 'Stepped':
      return { ...acting(state, points.step, { at: neighbour(player.at, event.direction) }), target: null };
    case 'MonsterSelected':
      return { ...acting(state, 0, {}), target: event.monster };
    case 'MonsterHit': {
      const monsters = changing(room.monsters, event.monster, ({ hp }) => ({ hp: Math.max(0, hp - event.damage) }));
      return { ...acting(state, points.attack, {}, { monsters }), target: event.monster };
    }
    case 'MonsterSlain': {
      const richer = { gold: player.gold + event.gold, xp: player.xp + event.xp };
      return { ...acting(state, 0, richer, { monsters: without(room.monsters, event.monster) }), target: null };
    }
    case 'WeaponDropped':
      return event.kept ? acting(state, 0, { pack: [...player.pack, event.weapon] }) : state;
    case 'LevelledUp':
      return { ...state, player: levelledUp(player, event.level) };
    case 'StatRaised':
      return acting(state, 0, { ...withStat(player, event.stat, event.to), raises: player.raises - 1 });
    case 'ChestOpened': {
      const chests = without(room.chests, event.chest);
      return acting(state, points.chest, { pack: [...player.pack, event.weapon] }, { chests });
    }
    case 'PotionDrunk':
      return acting(state, points.potion, { hp: player.hp + event.healed, potions: player.potions - 1 });
    case 'WeaponSwapped':
      return acting(state, 0, { weapon: event.weapon, pack: player.pack.with(event.slot, player.weapon) });
    case 'WeaponDiscarded':
      return acting(state, 0, { pack: player.pack.toSpliced(event.slot, 1) });
    case 'WeaponBought': {
      const vendors = changing(room.vendors, event.vendor, ({ stock }) => ({ stock: stock.toSpliced(event.shelf, 1) }));
      const { weapon } = event;
      return acting(state, 0, { gold: player.gold - weapon.price, pack: [...player.pack, weapon] }, { vendors });
    }
    case 'WeaponSold':
      return acting(state, 0, { gold: player.gold + event.gold, pack: player.pack.toSpliced(event.slot, 1) });
    case 'PotionBought': {
      const potionPrice = event.price + TABLES.potion.priceRise;
      const vendors = changing(room.vendors, event.vendor, () => ({ potionPrice }));
      return acting(state, 0, { gold: player.gold - event.price, potions: player.potions + 1 }, { vendors });
    }
    case 'PartingBlowStruck':
      return { ...state, player: hurt(player, event.damage) };
    case 'TurnEnded':
      return { ...event.moves.reduce(afterMove, state), turn: state.turn + 1, points: points.turn, acted: false };
    case 'Retired':
      return { ...state, retired: true };
  }
}

export function afterMove<Before extends Situation>(before: Before, move: MonsterMove): Before {
  return { ...before, room: afterSteps(before.room, move), player: hurt(before.player, sum(move.hits)) };
}

export function afterSteps(room: Room, { monster, steps }: MonsterMove): Room {
  return { ...room, monsters: changing(room.monsters, monster, ({ at }) => ({ at: steps.reduce(neighbour, at) })) };
}

function acting(state: CrawlerState, cost: number, player: Partial<Player>, room?: Partial<Room>): CrawlerState {
  return {
    ...state,
    points: state.points - cost,
    acted: true,
    player: { ...state.player, ...player },
    room: room ? { ...state.room, ...room } : state.room,
  };
}

function hurt(player: Player, damage: number): Player {
  return damage === 0 ? player : { ...player, hp: Math.max(0, player.hp - damage) };
}

function changing<Thing extends { id: number }>(things: Thing[], id: number, change: (old: Thing) => Partial<Thing>) {
  return things.map((thing) => (thing.id === id ? { ...thing, ...change(thing) } : thing));
}

function without<Thing extends { id: number }>(things: Thing[], id: number): Thing[] {
  return things.filter((thing) => thing.id !== id);
}
