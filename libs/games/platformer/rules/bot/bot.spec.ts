import { publicDice } from 'rollbook/engine';
import { play } from '../physics/play';
import { after, drawing, drawn, patrolling, scene, withHero } from '../scene.fixture';
import { botBatch } from './bot';
import { enough, statistics } from './statistics';

function playedToTheDoor(start) {
  let played = { world: start, halt: null };
  for (let calls = 0; calls < 30 && !played.halt; calls++) {
    played = play(played.world, botBatch(played.world, publicDice(calls)).inputs);
  }
  expect(played.halt).toEqual({ type: 'DoorReached', to: 2 });
  return played.world;
}

it('collects the XP before it takes the door, and jumps over traps', () => {
  const start = scene`
    .*..........>.
    ====.....====.
    ..............
    <..@...o...^.*
    ##############
  `;
  const end = playedToTheDoor(start);
  expect(drawn(end)).toEqual(drawing`
    ............@.
    ====.....====.
    ..............
    <......o...^..
    ##############
  `);
  expect(end.hero.hp).toBe(100);
});

it('shoots an enemy in its way, and gets past unhurt without rounds too', () => {
  const guarded = scene`
    @..........G.......>
    ####################
  `;
  const start = patrolling(guarded, 4, 18);
  expect(playedToTheDoor(start)).toMatchObject({ hero: { hp: 100, rounds: 17 }, level: { enemies: [] } });
  expect(playedToTheDoor(withHero(start, { rounds: 0 })).hero.hp).toBe(100);
});

it('goes out of its way for health only when it is low', () => {
  const start = scene`
    +....@..>
    #########
  `;
  expect(playedToTheDoor(withHero(start, { hp: 70 })).hero.hp).toBe(70);
  expect(playedToTheDoor(withHero(start, { hp: 40 })).hero.hp).toBe(100);
});

it('takes over from a player in mid-air and between two cells', () => {
  const start = scene`
    @....*...>
    ##########
  `;
  expect(playedToTheDoor(after(start, 'RIGHT+JUMP 3')).hero.xp).toBe(1);
});

it('sums runs up by depth, score and cause of death', () => {
  const run = (deepestLevel, xp, killedBy) => ({
    state: { ...withHero(scene`@ #`, { xp }), deepestLevel, killedBy, tick: 300 * deepestLevel },
  });
  const runs = [run(4, 10, 'MINE'), run(5, 15, 'MINE'), run(11, 31, 'GOLEM'), run(20, 60, null)];
  expect(statistics(runs)).toEqual({
    shareReachingLevel5: 0.75,
    shareReachingLevel20: 0.25,
    meanDeepestLevel: 10,
    meanScore: 29,
    meanSecondsPlayed: 100,
    deaths: { BEETLE: 0, GOLEM: 1, THORN: 0, MINE: 2, WIRE: 0 },
  });
  expect(runs.map(({ state }) => enough(state))).toEqual([false, false, false, true]);
});
