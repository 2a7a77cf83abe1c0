import { dequal } from 'dequal';
import type { View } from '../rules';

function changed<Thing>(before: readonly Thing[] = [], after: readonly Thing[] = []): Thing[] {
  return after.filter((thing) => !before.some((old) => dequal(old, thing)));
}

/** What a replay highlights: the room that was left, or else the enemies that changed, and new items. */
export function marksOf(before: View, view: View) {
  const [was, is] = [before.run?.room, view.run?.room];
  const moved = was !== undefined && was.number !== is?.number;
  return {
    rooms: { marked: moved ? [was.number] : [] },
    enemies: { marked: moved ? [] : changed(was?.enemies, is?.enemies).map(({ id }) => id) },
    items: { marked: changed(before.character?.backpack, view.character?.backpack).map(({ id }) => id) },
  };
}
