import { publicDice, range } from 'rollbook/engine';
import { rehearseMove } from '../bot/rehearsal';
import { routesOf } from '../bot/routes';
import { play } from '../physics/play';
import { initialState } from '../run/state';
import { scene } from '../scene.fixture';
import { cellOf } from '../world/grid';
import { arrivedAt } from '../world/hero';
import { entranceOf } from '../world/level';
import { generateLevel } from './generate';

const SEEDS = Number(process.env.ROLLBOOK_TEST_SEEDS ?? 10);
if (!Number.isInteger(SEEDS) || SEEDS < 1) throw new Error('ROLLBOOK_TEST_SEEDS must be a whole number from 1.');

/** The search only proposes inputs. The proof is what the game's own simulation makes of them. */
function walk(start, goal) {
  const course = routesOf(start.level).courseTo([goal]);
  const inputs = [];
  let world = start;
  for (let moves = 0; moves < 500; moves++) {
    const [best] = course.movesFrom(cellOf(world.hero));
    if (!best) break;
    const rehearsal = rehearseMove(world, best.move);
    inputs.push(...rehearsal.inputs);
    world = rehearsal.stage;
  }
  return play(start, inputs);
}

/** Collects the XP in one walk, without leaving the level, and then takes the door forward. */
function unreachedIn(start) {
  const xpIn = ({ level }) => level.pickups.filter(({ kind }) => kind === 'XP');
  const forward = start.level.doors.find(({ to }) => to > start.level.number);
  const missed = [];
  let world = start;
  for (const xp of xpIn(start)) {
    const walked = walk(world, xp);
    if (walked.halt || xpIn(walked.world).includes(xp)) missed.push(xp);
    else world = walked.world;
  }
  return walk(world, forward).halt?.to === forward.to ? missed : [...missed, forward];
}

it.each([0, 1, 10, 50])(`reaches every XP pickup and both doors of level %i, for ${SEEDS} seeds`, (number) => {
  for (const seed of range(SEEDS)) {
    // Enemies and traps block nothing, and a bounce off an enemy must not be what a route depends on.
    const level = { ...generateLevel(number, publicDice('reach', seed)), enemies: [], traps: [] };
    const arriving = (door) => ({ ...initialState(), level, hero: arrivedAt(door, initialState().hero) });
    expect({ seed, unreached: unreachedIn(arriving(entranceOf(level))) }).toEqual({ seed, unreached: [] });

    const [forward, back] = level.doors;
    if (back) expect({ seed, to: walk(arriving(forward), back).halt?.to }).toEqual({ seed, to: number - 1 });
  }
});

it('notices what is out of reach', () => {
  const tooHigh = scene`
    *...............>
    ==.......*.....==
    .........=.......
    .................
    .................
    @................
    #################
  `;
  expect(unreachedIn(tooHigh)).toEqual([]);
  const withoutStep = {
    ...tooHigh.level,
    platforms: tooHigh.level.platforms.slice(0, 2),
    pickups: tooHigh.level.pickups.slice(0, 1),
  };
  expect(unreachedIn({ ...tooHigh, level: withoutStep })).toEqual([
    { kind: 'XP', column: 0, row: 0 },
    { column: 16, row: 0, to: 2 },
  ]);
});
