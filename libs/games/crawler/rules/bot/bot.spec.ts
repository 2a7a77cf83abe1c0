import { publicDice } from 'rollbook/engine';
import { given } from 'rollbook/testing';
import crawler from '../../game';
import {
  Attack,
  drawn,
  DrinkPotion,
  FACING_ORC,
  FULL_PACK,
  pictureOf,
  stateIn,
  viewOf,
  weapon,
} from '../scenes.fixture';
import { stateOnLevel } from '../simulation/descent';
import { bot } from './bot';
import { sidesOnward } from './exploring';

function playUntil(start, isDone, bound = 40) {
  const dice = publicDice('bot');
  let scene = given(crawler, start);
  for (let actions = 0; actions < bound && !isDone(scene.state); actions++) {
    scene = scene.when(bot(viewOf(scene.state)), { dice });
  }
  expect(isDone(scene.state)).toBe(true);
  return scene.state;
}

it.each(['@.O......', '@..O.....', '@...O....', '@......O.'])('strikes the first blow in %s', (row) => {
  const state = stateIn(['#'.repeat(11), `#${row}#`, '#'.repeat(11)].join('\n'));
  expect(playUntil(state, (now) => bot(viewOf(now)).type === 'Attack').player.hp).toBe(280);
});

it('drinks when the next blow could kill it, and not before', () => {
  const choice = (hp) => bot(viewOf(stateIn(FACING_ORC, { player: { hp } })));
  expect([choice(11), choice(12)]).toEqual([DrinkPotion, Attack('EAST')]);
});

it('wields the best weapon that it can', () => {
  const pack = [weapon('SWORD', 2, 7), weapon('MACE', 30), weapon('SWORD', 5, 7)];
  expect(bot(viewOf(stateIn(FACING_ORC, { player: { pack } })))).toEqual({ type: 'SwapWeapon', slot: 2 });
});

it('makes room for a chest, then sells its spares and buys a better weapon and potions', () => {
  const market = drawn`
    #######
    #@..=.#
    #$....#
    #######`;
  const fine = weapon('SWORD', 7, 7);
  const start = stateIn(market, { player: { pack: FULL_PACK, gold: 400 }, vendor: { stock: [fine] } });
  const end = playUntil(start, ({ player }) => player.potions === 12);
  expect(end.player).toMatchObject({ weapon: fine, pack: [] });
  expect(pictureOf(end)).not.toContain('=');
});

describe('finding its way', () => {
  const chartOf = (rooms) =>
    rooms.map((exits, index) => ({
      number: index + 1,
      exits: Object.entries(exits).map(([side, to]) => ({ side, to })),
    }));
  const row = [{ EAST: 2 }, { WEST: 1, EAST: 3 }, { WEST: 2, EAST: 4 }, { WEST: 3 }];
  const onward = (number, level, rooms) => sidesOnward({ room: { level, number }, chart: chartOf(rooms) });

  it('goes back for a door that it has not tried', () => {
    expect(onward(3, 5, row.with(0, { EAST: 2, NORTH: null }))).toEqual(['WEST']);
  });

  it('heads for the next level once it has seen every room', () => {
    expect([1, 3, 4].map((number) => onward(number, 4, row))).toEqual([['EAST'], ['EAST'], ['NORTH']]);
  });

  it('takes over a match in the middle of the dungeon', () => {
    const state = playUntil(stateOnLevel(4, publicDice('middle')), ({ room }) => room.level === 6, 3000);
    expect(state.levels[4].chart).toHaveLength(5);
  });
});
