import { DIRECTIONS } from './content/vocabulary';
import { layLevel } from './world/levels';

/** Shuffles which unseen room lies behind which door, and drops links between unseen rooms. */
function rewired(level, dice) {
  const isEntered = (number) => level.chart.some((charted) => charted.number === number);
  // The last room keeps its place, because its north side is spoken for.
  const unseen = level.rooms.map((_, index) => index + 1).filter((n) => !isEntered(n) && n < level.rooms.length);
  const shuffled = dice.shuffle(unseen);
  const renamed = (number) => shuffled[unseen.indexOf(number)] ?? number;
  const links = level.links
    .filter(({ from, to }) => isEntered(from) || isEntered(to) || dice.chance(0.5))
    .map(({ from, side, to }) => ({ from: renamed(from), side, to: renamed(to) }));
  return { ...level, links };
}

/** The links are the only secret that is stored: a room or a chest's weapon is not drawn until it is seen. */
export const secrets = {
  scrambleState: (state, _viewer, dice) => ({ ...state, levels: state.levels.map((level) => rewired(level, dice)) }),
  scrambleEvent: (event, _viewer, dice) =>
    event.type === 'LevelLaid' ? { ...event, links: layLevel(event.level, dice.for(dice.fraction())) } : event,
  probes: () => DIRECTIONS.flatMap((direction) => ['TakeDoor', 'OpenChest'].map((type) => ({ type, direction }))),
};
