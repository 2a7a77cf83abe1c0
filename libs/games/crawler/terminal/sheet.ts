import { counted } from 'rollbook/engine';
import { dim, gauge, styled, type Line } from 'rollbook/terminal';
import { TABLES, type CrawlerView } from '../rules';
import { statsText, weaponLabel } from './fighters';

export function sheetLines(view: CrawlerView): Line[] {
  const { player, points, turn } = view;
  const spent = Math.max(0, TABLES.points.turn - points);
  return [
    ['HP ', ...gauge(player.hp, player.maxHp, 12), ` ${player.hp}/${player.maxHp}`],
    ['XP ', ...gauge(player.xp, player.xpNeeded, 12, 'blue'), ` ${player.xp}/${player.xpNeeded}`],
    ['AP ', styled('◆ '.repeat(points), 'yellow'), dim('◇ '.repeat(spent)), `${points} left`, dim(`, turn ${turn}`)],
    player.raises > 0 ? styled(' R raises a stat! ', 'bold', 'yellow', 'inverse') : statsText(player.stats),
    [
      styled(`${player.gold} gold`, 'yellow'),
      `, ${counted(player.potions, 'potion')}`,
      dim(`, pack ${player.pack.length}/${TABLES.player.packSlots}`),
    ],
    weaponLabel(view, player.weapon),
  ];
}

export function chartLines({ room, chart }: CrawlerView): Line[] {
  const rooms = chart
    .toSorted((one, other) => one.number - other.number)
    .map(({ number, exits }) => [
      styled(`${number === room.number ? '@' : ' '} Room ${String(number).padEnd(3)}`, 'bold'),
      ...exits.map(({ side, to }) => styled(` ${side.toLowerCase()} ${to ?? '?'}`.padEnd(10), to === null && 'yellow')),
      number === room.level ? styled(' north: next level', 'green') : '',
    ]);
  return [
    ...rooms,
    '',
    dim(`${chart.length} of ${counted(room.level, 'room')} seen. The way on is in room ${room.level}.`),
  ];
}
