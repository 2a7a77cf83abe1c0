import { counted, listed, spanOf, sum, type SeatNames } from 'rollbook/engine';
import type { MonsterKind } from '../content/vocabulary';
import type { CrawlerSeenEvent, MonsterMove } from '../schemas/events';
import type { Room, Weapon } from '../schemas/things';

export function describe(event: CrawlerSeenEvent, nameOf: SeatNames): string {
  const name = nameOf(0);
  switch (event.type) {
    case 'LevelLaid':
      return `${name} reached level ${event.level}, which has ${counted(event.level, 'room')}.`;
    case 'RoomFound':
      return `${name} found ${contentsOf(event.room)}.`;
    case 'RoomEntered': {
      const place = `room ${event.room} of level ${event.level}`;
      return event.through
        ? `${name} went ${event.through.toLowerCase()} into ${place}.`
        : `${name} set out in ${place}.`;
    }
    case 'Stepped':
      return `${name} stepped ${event.direction.toLowerCase()}.`;
    case 'MonsterSelected':
      return `${name} turned to face the ${event.kind.toLowerCase()}.`;
    case 'MonsterHit':
      return `${name} hit the ${event.kind.toLowerCase()} for ${event.damage}.`;
    case 'MonsterSlain':
      return `${name} slew the ${event.kind.toLowerCase()}, and gained ${event.gold} gold and ${event.xp} XP.`;
    case 'WeaponDropped':
      return event.kept
        ? `${name} picked up ${aWeapon(event.weapon)}.`
        : `${name} had no room for ${aWeapon(event.weapon)}, and it is lost.`;
    case 'LevelledUp':
      return `${name} rose to player level ${event.level}, was healed, and may raise a stat.`;
    case 'StatRaised':
      return `${name} raised ${event.stat.toLowerCase()} to ${event.to}.`;
    case 'ChestOpened':
      return `${name} opened a chest and took ${aWeapon(event.weapon)}.`;
    case 'PotionDrunk':
      return `${name} drank a potion and regained ${event.healed} HP.`;
    case 'WeaponSwapped':
      return `${name} took ${aWeapon(event.weapon)} in hand.`;
    case 'WeaponDiscarded':
      return `${name} threw away ${aWeapon(event.weapon)}.`;
    case 'WeaponBought':
      return `${name} bought ${aWeapon(event.weapon)} for ${event.weapon.price} gold.`;
    case 'WeaponSold':
      return `${name} sold ${aWeapon(event.weapon)} for ${event.gold} gold.`;
    case 'PotionBought':
      return `${name} bought a potion for ${event.price} gold.`;
    case 'PartingBlowStruck':
      return `${aMonster(event.kind)} hit ${name} for ${event.damage} at the door.`;
    case 'TurnEnded':
      return ['The turn ended.', ...event.moves.map((move) => describeMove(move, name))].join(' ');
    case 'Retired':
      return `${name} left the dungeon.`;
  }
}

function describeMove({ kind, steps, hits }: MonsterMove, name: string): string {
  const deeds = [
    ...(steps.length > 0 ? [`took ${counted(steps.length, 'step')}`] : []),
    ...(hits.length > 0 ? [`hit ${name} for ${sum(hits)}`] : []),
  ];
  return `${aMonster(kind)} ${listed(deeds)}.`;
}

function contentsOf({ monsters, chests, vendors }: Room): string {
  const things = Object.entries({ monster: monsters, chest: chests, vendor: vendors })
    .filter(([, list]) => list.length > 0)
    .map(([noun, list]) => counted(list.length, noun));
  return things.length > 0 ? `a room with ${listed(things)}` : 'an empty room';
}

function aMonster(kind: MonsterKind): string {
  return `${/^[AEIOU]/.test(kind) ? 'An' : 'A'} ${kind.toLowerCase()}`;
}

function aWeapon({ kind, level, minDamage, maxDamage }: Weapon): string {
  return `a level ${level} ${kind.toLowerCase()} (${spanOf(minDamage, maxDamage, '-')})`;
}
