import { counted } from 'rollbook/engine';
import { FINAL_ROOM, FIRST_ROOM, neighboursOf } from '../run/room';
import type { RunView } from '../view/run-view';

/** The map as a tree from the first room. A passage that closes a loop is noted beside its rooms. */
export function mapLines(run: RunView): string[] {
  const visible = run.passages.filter(({ hidden }) => !hidden);
  const hidden = run.passages.filter((passage) => passage.hidden);
  const parents = new Map<number, number | null>([[FIRST_ROOM, null]]);
  for (const room of parents.keys()) {
    for (const next of neighboursOf(visible, room)) if (!parents.has(next)) parents.set(next, room);
  }

  function branch(room: number, twig: string, indent: string): string[] {
    const onward = neighboursOf(visible, room).filter((next) => next !== parents.get(room));
    const children = onward.filter((next) => parents.get(next) === room);
    const loops = onward.filter((next) => !children.includes(next));
    const notes = [
      ...contentNotes(run, room),
      ...links('also to', loops),
      ...links('hidden to', neighboursOf(hidden, room)),
    ];
    const line = `${twig}${roomText(run, room)}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
    return [
      room === run.room.number ? `${line}  <- you` : line,
      ...children.flatMap((child) =>
        child === children.at(-1)
          ? branch(child, `${indent}\`- `, `${indent}   `)
          : branch(child, `${indent}|- `, `${indent}|  `),
      ),
    ];
  }
  return branch(FIRST_ROOM, '', '');
}

function roomText({ rooms }: RunView, number: number): string {
  const name = rooms.find((room) => room.number === number)?.name ?? '?';
  return `${number} ${name}${number === FINAL_ROOM ? ' [way out]' : ''}`;
}

function contentNotes({ rooms }: RunView, number: number): string[] {
  const room = rooms.find((one) => one.number === number);
  if (!room) return [];
  if (!room.visited) return ['unvisited'];
  return [
    ...(room.enemies ? [counted(room.enemies, 'enemy', 'enemies')] : []),
    ...(room.items ? [counted(room.items, 'item')] : []),
  ];
}

function links(words: string, rooms: readonly number[]): string[] {
  return rooms.length > 0 ? [`${words} ${rooms.join(', ')}`] : [];
}
