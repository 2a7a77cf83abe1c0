import { TABLES } from '../content/tables';
import { STAT_FIELDS, type PlayerClass, type Stat } from '../content/vocabulary';
import type { Stats } from '../schemas/things';
import type { Player } from '../schemas/view';
import { forgeWeapon } from '../world/weapons';

export function newPlayer(playerClass: PlayerClass): Player {
  const { stats, potions, weapon } = TABLES.classes[playerClass];
  const maxHp = maxHpOf(1, stats);
  return {
    class: playerClass,
    at: { x: 0, y: 0 },
    level: 1,
    xp: 0,
    xpNeeded: xpToLeave(1),
    hp: maxHp,
    maxHp,
    stats: { ...stats },
    raises: 0,
    gold: 0,
    potions,
    // Everyone starts with an average weapon, so that nobody restarts for a better one.
    weapon: forgeWeapon(weapon, 1, Math.floor(TABLES.weapons[weapon].maxSpread / 2)),
    pack: [],
  };
}

function maxHpOf(level: number, { constitution }: Stats): number {
  return TABLES.player.hpPerLevel * level + TABLES.hpPerConstitution * constitution;
}

/** The XP that the level-up from this player level takes. */
export function xpToLeave(level: number): number {
  return TABLES.player.xpPerLevel * level;
}

/** The XP that all level-ups to this player level take together. */
export function xpToReach(level: number): number {
  return (TABLES.player.xpPerLevel * level * (level - 1)) / 2;
}

/** What a potion heals at most. */
export function potionHealing({ level }: Player): number {
  const { potion } = TABLES;
  return potion.healing + potion.healingPerLevel * level;
}

export function hasFreeSlot({ pack }: Player): boolean {
  return pack.length < TABLES.player.packSlots;
}

export function levelledUp(player: Player, level: number): Player {
  const maxHp = maxHpOf(level, player.stats);
  const xp = player.xp - player.xpNeeded;
  return { ...player, level, xp, xpNeeded: xpToLeave(level), hp: maxHp, maxHp, raises: player.raises + 1 };
}

/** Raising constitution also adds its HP, so that a level-up heals fully whichever stat is chosen. */
export function withStat(player: Player, stat: Stat, value: number): Player {
  const stats = { ...player.stats, [STAT_FIELDS[stat]]: value };
  const maxHp = maxHpOf(player.level, stats);
  return { ...player, stats, maxHp, hp: player.hp + maxHp - player.maxHp };
}
