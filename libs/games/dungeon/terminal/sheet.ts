import { counted } from 'rollbook/engine';
import { dim, fitted, gauge, styled, type Line } from 'rollbook/terminal';
import { FINAL_ROOM, neighboursOf, type CharacterView, type RunView } from '../rules';

export function sheetLines(character: CharacterView, run: RunView | null): Line[] {
  const { hp, maxHp, att, def, per, damage, coins, xp, backpack, capacity } = character;
  return [
    [
      'HP ',
      ...gauge(hp, maxHp, 12),
      ` ${hp}/${maxHp}   ATT ${att}  DEF ${def}  PER ${per}  damage ${damage}`,
      dim(`   backpack ${backpack.length}/${capacity}`),
    ],
    [
      styled(counted(coins, 'coin'), 'yellow'),
      `   ${xp} XP`,
      dim(run ? `, and ${run.pendingXp} more if you get out alive` : ''),
    ],
  ];
}

/** What the player remembers of a room. */
export function roomNote({ rooms }: RunView, number: number): string {
  const room = rooms.find((known) => known.number === number);
  const left = [room?.enemies && counted(room.enemies, 'enemy', 'enemies'), room?.items && counted(room.items, 'item')];
  return [room?.name ?? 'unexplored', ...left, number === FINAL_ROOM && 'the way out'].filter(Boolean).join(', ');
}

export function mapLines(run: RunView): Line[] {
  const isKnown = (number: number) => run.rooms.some((room) => room.number === number);
  const rooms = run.rooms.map(({ number }) => [
    styled(
      `${number === run.room.number ? '@' : ' '} ${String(number).padStart(2)} ${fitted(roomNote(run, number), 42)}`,
      number === run.room.number && 'bold',
    ),
    dim(' to'),
    ...neighboursOf(run.passages, number).map((next) => (isKnown(next) ? ` ${next}` : styled(` ${next}?`, 'yellow'))),
  ]);
  return [...rooms, '', dim(`A ? marks an unexplored room. The way out is in room ${FINAL_ROOM}.`)];
}
