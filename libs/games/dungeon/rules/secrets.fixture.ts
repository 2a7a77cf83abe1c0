import { range } from 'rollbook/engine';
import { generateContents } from './run/generate-contents';
import { generateLayout } from './run/generate-layout';
import { joins } from './run/room';

const otherItems = (dice) => generateContents(50, 0, dice).hiddenItems;

/** Another dungeon that agrees with this one only in the visited rooms and their visible passages. */
function otherLayout({ layout, visited }, dice) {
  const other = generateLayout(dice);
  const isKnown = ({ low, high, hidden }) => !hidden && (visited[low] !== null || visited[high] !== null);
  const known = layout.passages.filter(isKnown);
  const unknown = other.passages.filter(
    (one) => !isKnown(one) && !known.some((seen) => joins(seen, one.low, one.high)),
  );
  return {
    rooms: range(32).map((room) => (visited[room] ? layout : other).rooms[room]),
    passages: [...unknown, ...known],
  };
}

export const secrets = {
  scrambleState(state, _, dice) {
    if (!state.run) return state;
    const visited = state.run.visited.map((room) => room && { ...room, hiddenItems: otherItems(dice) });
    return { ...state, run: { ...state.run, visited, layout: otherLayout(state.run, dice) } };
  },

  scrambleEvent(event, _, dice) {
    if (event.type === 'RunStarted') return { ...event, layout: generateLayout(dice) };
    if (event.type === 'RoomDiscovered') return { ...event, hiddenItems: otherItems(dice) };
    if (event.type === 'RunEnded') return { ...event, leftBehind: otherItems(dice).map(({ id }) => id) };
    const foundNothing = event.type === 'RoomSearched' && event.item === null && event.passage === null;
    return foundNothing ? { ...event, roll: dice.between(1, 20) } : event;
  },

  probes({ run }, _, dice) {
    if (!run) return [];
    const hiddenExits = run.layout.passages.filter(({ low, high, hidden }) => hidden && [low, high].includes(run.at));
    return [
      ...run.visited[run.at].hiddenItems.flatMap(({ id }) => ['PickUp', 'Eat'].map((type) => ({ type, item: id }))),
      ...hiddenExits.map(({ low, high }) => ({ type: 'Move', to: low + high - run.at })),
      { type: 'Move', to: dice.between(0, 31) },
      { type: 'Search' },
    ];
  },
};
