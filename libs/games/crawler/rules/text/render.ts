import { counted, range, spanOf } from 'rollbook/engine';
import { DIRECTIONS, type Ending } from '../content/vocabulary';
import { selectedMonster } from '../play/fighting';
import type { Door, Weapon } from '../schemas/things';
import type { CrawlerView } from '../schemas/view';
import { areAdjacent, neighbour, thingAt } from '../world/grid';
import { canWield, damageRange, salePrice, type Fighter } from '../world/weapons';
import { glyphRows, GLYPHS } from './glyphs';

const ENDING_LINES: Record<Ending, string> = {
  LEVEL_VICTORY: 'Victory by level!',
  GOLD_VICTORY: 'Victory by gold!',
  DEATH: 'Slain.',
  RESIGNATION: 'Resigned.',
};

/** The room on the left, two columns a cell so that it looks square, and a panel of 30 columns on the right. */
export function render(view: CrawlerView): string {
  if (view.room.rows.length === 0) return 'The crawl is about to begin.';
  const map = glyphRows(view).map((row) => row.replace(/./g, (glyph) => glyph + (glyph === GLYPHS.wall ? glyph : ' ')));
  const nearby = [...monsterLines(view), ...vendorLines(view)];
  const panel = [
    ...statusLines(view),
    '',
    ...playerLines(view),
    '',
    ...weaponLines(view),
    '',
    ...(nearby.length > 0 ? nearby : view.room.doors.map((door) => doorLine(view, door))),
  ];
  return range(Math.max(map.length, panel.length))
    .map((line) => `${(map[line] ?? '').padEnd(2 * map.length)}  ${panel[line] ?? ''}`.trimEnd())
    .join('\n');
}

function statusLines({ room, turn, points, ending, score }: CrawlerView): string[] {
  return [
    `Level ${room.level}, room ${room.number} of ${room.level}`,
    ending ? ENDING_LINES[ending] : `Turn ${turn}, ${counted(points, 'point')} left`,
    `Score ${score}`,
  ];
}

function playerLines({ player, victoryLevel, victoryGold }: CrawlerView): string[] {
  const { strength, dexterity, constitution, luck } = player.stats;
  return [
    `${titled(player.class)}, level ${player.level} of ${victoryLevel}`,
    `HP ${player.hp}/${player.maxHp}, ${counted(player.potions, 'potion')}`,
    `XP ${player.xp}/${player.xpNeeded}${player.raises > 0 ? `, ${counted(player.raises, 'raise')}!` : ''}`,
    `Gold ${player.gold} of ${victoryGold}`,
    `STR ${String(strength).padEnd(4)} DEX  ${dexterity}`,
    `CON ${String(constitution).padEnd(4)} LUCK ${luck}`,
  ];
}

function weaponLines(view: CrawlerView): string[] {
  const { player, room } = view;
  const trading = room.vendors.some(({ at }) => areAdjacent(at, player.at));
  const offer = (weapon: Weapon) => (trading ? `, +${salePrice(weapon)}g` : '');
  return [
    `In hand: ${weaponText(view, player.weapon)}`,
    ...player.pack.map((weapon, slot) => `${slot} ${weaponText(view, weapon)}${offer(weapon)}`),
  ];
}

/** With the damage that the player would deal, so that weapons can be compared, or else the stat that is missing. */
function weaponText(view: CrawlerView, weapon: Weapon): string {
  const { stats } = view.player;
  const name = `${weapon.kind.toLowerCase()} L${weapon.level}`;
  if (canWield(stats, weapon)) return `${name} ${damageText({ stats, weapon })}`;
  const lacksStrength = stats.strength < weapon.needsStrength;
  return `${name} (${lacksStrength ? `STR ${weapon.needsStrength}` : `DEX ${weapon.needsDexterity}`})`;
}

function monsterLines(view: CrawlerView): string[] {
  const monster = selectedMonster(view) ?? view.room.monsters.find(({ at }) => areAdjacent(at, view.player.at));
  if (!monster) return [];
  const { kind, hp, maxHp, stats, weapon } = monster;
  return [
    `${titled(kind)}${monster.id === view.target ? ' (target)' : ''}, HP ${hp}/${maxHp}`,
    `STR ${stats.strength} DEX ${stats.dexterity} CON ${stats.constitution}`,
    `${titled(weapon.kind)}, hits for ${damageText(monster)}`,
  ];
}

function vendorLines(view: CrawlerView): string[] {
  return DIRECTIONS.flatMap((direction) => {
    const vendor = thingAt(view.room.vendors, neighbour(view.player.at, direction));
    if (!vendor) return [];
    return [
      `Vendor ${direction.toLowerCase()}, ${vendor.potionPrice === null ? 'no potions' : `potion ${vendor.potionPrice}g`}`,
      ...vendor.stock.map((weapon, shelf) => `${shelf} ${weaponText(view, weapon)}, ${weapon.price}g`),
    ];
  });
}

function doorLine({ room, chart }: CrawlerView, { side, kind }: Door): string {
  const behind = chart.find(({ number }) => number === room.number)?.exits.find((exit) => exit.side === side)?.to;
  const destinations = {
    NEXT_LEVEL: `on to level ${room.level + 1}`,
    LEVEL_BEFORE: `back to level ${room.level - 1}`,
    SAME_LEVEL: behind ? `room ${behind}` : 'unexplored',
  };
  return `${titled(side)} door: ${destinations[kind]}`;
}

function damageText(fighter: Fighter): string {
  const { min, max } = damageRange(fighter);
  return spanOf(min, max, '-');
}

function titled(word: string): string {
  return word.charAt(0) + word.slice(1).toLowerCase();
}
