import { publicDice, range } from 'rollbook/engine';
import { BLOW, drawn, EndTurn, FACING_ORC, HIGH, inRoom, LOW, pictureOf } from '../scenes.fixture';
import { sentencesOf, weapon } from '../scenes.fixture';
import { framesOf } from './frames';

const turnIn = (picture, changes, dice) => inRoom(picture, { acted: true, ...changes }).when(EndTurn, dice);
const movesIn = (...scene) => turnIn(...scene).events[0].moves;
const corridor = (inside) => ['#'.repeat(inside.length + 2), `#${inside}#`, '#'.repeat(inside.length + 2)].join('\n');

describe('a monster', () => {
  it.each([
    ['@O.....', '@O.....', 1],
    ['@.O....', '@O.....', 1],
    ['@..O...', '@O.....', 0],
    ['@.....O', '@O.....', 0],
  ])('has 5 points, for steps at 1 and an attack at 4: %s', (before, after, attacks) => {
    const { state } = turnIn(corridor(before));
    expect(pictureOf(state)).toBe(corridor(after));
    expect(state.player.hp).toBe(280 - attacks * BLOW);
  });

  it('deals damage by the same rule as the player', () => {
    const stats = { strength: 20, dexterity: 8, constitution: 2, luck: 0 };
    const armed = { monster: { stats, weapon: weapon('SWORD', 1, 4) } };
    expect(movesIn(FACING_ORC, armed, LOW)[0].hits).toEqual([7 + 15 + 6]);
    expect(movesIn(FACING_ORC, armed, HIGH)[0].hits).toEqual([14 + 15 + 6]);
  });

  it('follows the shortest path, round walls, chests and vendors', () => {
    const { state } = turnIn(drawn`
      #######
      #@.$.T#
      #.#=..#
      #.##.##
      #.....#
      #######`);
    expect(pictureOf(state)).toBe(drawn`
      #######
      #@.$..#
      #.#=..#
      #.##.##
      #..T..#
      #######`);
  });

  it('goes round another monster', () => {
    const { state } = turnIn(drawn`
      ######
      #@OT.#
      #....#
      ######`);
    expect(pictureOf(state)).toBe(drawn`
      ######
      #@O..#
      #T...#
      ######`);
  });

  it('queues behind one that it cannot go round', () => {
    expect(pictureOf(turnIn(corridor('@O...T')).state)).toBe(corridor('@OT...'));
    expect(movesIn(corridor('@OT...')).map(({ kind }) => kind)).toEqual(['ORC']);
  });
});

describe('the range of the hunt', () => {
  function hall(x, y) {
    const rows = range(16).map((row) => [...(row % 15 === 0 ? '#'.repeat(16) : `#${'.'.repeat(14)}#`)]);
    rows[1][1] = '@';
    rows[1 + y][1 + x] = 'B';
    return rows.map((row) => row.join('')).join('\n');
  }
  const firstSteps = (picture) =>
    new Set(range(40).map((seed) => movesIn(picture, {}, { dice: publicDice(seed) })[0].steps[0]));

  it('is 6 cells on both axes', () => {
    expect(firstSteps(hall(6, 6))).toEqual(new Set(['NORTH']));
  });

  it.each([
    [7, 1],
    [1, 7],
  ])('leaves a monster %i across and %i down to step at random', (x, y) => {
    expect(firstSteps(hall(x, y))).toEqual(new Set(['NORTH', 'SOUTH', 'WEST', 'EAST']));
  });

  it('lets a wanderer take free directions only', () => {
    expect(firstSteps(corridor('@.......=B..'))).toEqual(new Set(['EAST']));
  });

  it('is checked at each step', () => {
    expect(movesIn(corridor('@......B'), {}, HIGH)[0].steps).toEqual(['WEST', 'WEST', 'WEST', 'WEST', 'WEST']);
  });
});

describe("the monsters' turn", () => {
  const PINCER = corridor('B..@.T');

  it('is told monster by monster, step by step', () => {
    expect(movesIn(PINCER)).toEqual([
      { monster: 0, kind: 'BANDIT', steps: ['EAST', 'EAST'], hits: [] },
      { monster: 1, kind: 'TROLL', steps: ['WEST'], hits: [BLOW] },
    ]);
    expect(sentencesOf(turnIn(PINCER))).toEqual([
      'The turn ended. A bandit took 2 steps. A troll took 1 step and hit Ada for 11.',
    ]);
  });

  it('splits into frames for a client to animate', () => {
    const { state, events } = turnIn(PINCER);
    const frames = framesOf(state.room, events[0].moves);
    expect(frames.map(({ room, move }) => [pictureOf({ ...state, room }), move.hits])).toEqual([
      [corridor('.B.@.T'), []],
      [corridor('..B@.T'), []],
      [corridor('..B@T.'), []],
      [corridor('..B@T.'), [BLOW]],
    ]);
  });

  it('stops when the player is dead', () => {
    expect(movesIn(corridor('B@T'), { player: { hp: BLOW } })).toHaveLength(1);
  });
});
