import { counted, wordsOf } from 'rollbook/engine';
import { dim, gauge, type Line } from 'rollbook/terminal';
import { GLYPHS, rewardFor, type Cell, type CrawlerView, type Door, type Monster, type Vendor } from '../rules';
import { damageText, statsText } from './fighters';

/** Something in the room that can be inspected, or walked to. */
export interface Inspectable {
  readonly at: Cell;
  readonly glyph: string;
  readonly name: string;
  readonly lines: readonly Line[];
}

export const distance = (one: Cell, other: Cell) => Math.abs(one.x - other.x) + Math.abs(one.y - other.y);

/** The monsters and then all else, each with the nearest first. */
export function inspectablesOf(view: CrawlerView): Inspectable[] {
  const { room, player } = view;
  const byDistance = (one: Inspectable, other: Inspectable) =>
    distance(one.at, player.at) - distance(other.at, player.at);
  const monsters = room.monsters.map((monster) => monsterInfo(view, monster));
  const things = [
    ...room.chests.map(({ at }) => ({
      at,
      glyph: GLYPHS.chest,
      name: 'Chest',
      lines: ['Holds a weapon.', dim('Needs a free slot in the pack.')],
    })),
    ...room.vendors.map(vendorInfo),
    ...room.doors.map((door) => doorInfo(view, door)),
  ];
  return [...monsters.sort(byDistance), ...things.sort(byDistance)];
}

export function monsterInfo(view: CrawlerView, monster: Monster): Inspectable {
  const { at, kind, hp, maxHp, stats, weapon } = monster;
  const { gold, xp } = rewardFor(view, monster);
  const lines = [
    ['HP ', ...gauge(hp, maxHp, 12, 'red'), ` ${hp}/${maxHp}`],
    `${wordsOf(weapon.kind)}, hits for ${damageText(monster)}`,
    dim(statsText(stats)),
    dim(`Worth ${xp} XP, ${gold} gold`),
  ];
  return { at, glyph: GLYPHS.monsters[kind], name: wordsOf(kind), lines };
}

function vendorInfo({ at, stock, potionPrice }: Vendor): Inspectable {
  const potions = potionPrice === null ? 'No potions.' : `Potions for ${potionPrice} gold.`;
  return { at, glyph: GLYPHS.vendor, name: 'Vendor', lines: [`${counted(stock.length, 'weapon')} for sale.`, potions] };
}

function doorInfo({ room, chart }: CrawlerView, { at, side, kind }: Door): Inspectable {
  const behind = chart.find(({ number }) => number === room.number)?.exits.find((exit) => exit.side === side)?.to;
  const leads = {
    NEXT_LEVEL: `On to level ${room.level + 1}.`,
    LEVEL_BEFORE: `Back to level ${room.level - 1}.`,
    SAME_LEVEL: behind ? `To room ${behind}.` : 'Unexplored.',
  };
  return { at, glyph: GLYPHS.doors[kind], name: `${wordsOf(side)} door`, lines: [leads[kind]] };
}
