import { refuse, type Dice } from 'rollbook/engine';
import { times } from '../content/arithmetic';
import { TABLES } from '../content/tables';
import { STAT_FIELDS } from '../content/vocabulary';
import type { ActionOf } from '../schemas/actions';
import type { CrawlerEvent } from '../schemas/events';
import type { Monster } from '../schemas/things';
import type { Player } from '../schemas/view';
import { neighbour, thingAt } from '../world/grid';
import { rollDamage } from '../world/weapons';
import { hasFreeSlot, xpToLeave } from './player';
import { lackOfPoints, nothingThere } from './refusals';
import type { Deed, Situation, Verdict } from './state';

export function selectMonster({ room, player }: Situation, { direction }: ActionOf<'SelectMonster'>): Verdict {
  const monster = thingAt(room.monsters, neighbour(player.at, direction));
  if (!monster) return nothingThere('monster', direction);
  return () => [{ type: 'MonsterSelected', monster: monster.id, kind: monster.kind }];
}

export function attack(situation: Situation, { direction }: ActionOf<'Attack'>): Verdict {
  const { room, player } = situation;
  const monster = direction ? thingAt(room.monsters, neighbour(player.at, direction)) : selectedMonster(situation);
  if (monster) return lackOfPoints(situation, 'attack') ?? strike(situation, monster);
  if (direction) return nothingThere('monster', direction);
  return refuse('NO_TARGET', 'Select a monster first, or say in which direction to attack.');
}

export function raiseStat(situation: Situation, { stat }: ActionOf<'RaiseStat'>): Verdict {
  const { raises, stats } = situation.player;
  if (raises === 0) return refuse('NO_RAISE', 'You can raise a stat only after a level-up.');
  return () => [{ type: 'StatRaised', stat, to: stats[STAT_FIELDS[stat]] + TABLES.player.statRaise }];
}

export function selectedMonster({ room, target }: Situation): Monster | undefined {
  return room.monsters.find(({ id }) => id === target);
}

/** What killing this monster would give the player now. */
export function rewardFor(situation: Situation, { stats }: Monster): { gold: number; xp: number; dropChance: number } {
  const { kill } = TABLES;
  const { level } = situation.room;
  const { luck } = situation.player.stats;
  const plainXp =
    kill.xp +
    times(kill.xpPerLevel, level) +
    times(kill.xpPerStat, stats.strength + stats.dexterity + stats.constitution);
  return {
    gold: times(kill.goldPerLevel, level) + times(kill.goldPerLuck, luck),
    xp: times(1 + kill.xpSharePerLuck * luck, plainXp),
    dropChance: Math.min(1, (kill.dropPercent + kill.dropPercentPerLuck * luck) / 100),
  };
}

function strike(situation: Situation, monster: Monster): Deed {
  return (dice) => {
    const damage = rollDamage(situation.player, dice);
    const hit: CrawlerEvent = { type: 'MonsterHit', monster: monster.id, kind: monster.kind, damage };
    return damage < monster.hp ? [hit] : [hit, ...spoils(situation, monster, dice)];
  };
}

function spoils(situation: Situation, monster: Monster, dice: Dice): CrawlerEvent[] {
  const { gold, xp, dropChance } = rewardFor(situation, monster);
  const events: CrawlerEvent[] = [{ type: 'MonsterSlain', monster: monster.id, kind: monster.kind, gold, xp }];
  if (dice.chance(dropChance)) {
    events.push({ type: 'WeaponDropped', weapon: monster.weapon, kept: hasFreeSlot(situation.player) });
  }
  return [...events, ...levelUps(situation.player, xp)];
}

function levelUps(player: Player, gained: number): CrawlerEvent[] {
  const events: CrawlerEvent[] = [];
  let xp = player.xp + gained;
  for (let { level } = player; xp >= xpToLeave(level); level++) {
    xp -= xpToLeave(level);
    events.push({ type: 'LevelledUp', level: level + 1 });
  }
  return events;
}
