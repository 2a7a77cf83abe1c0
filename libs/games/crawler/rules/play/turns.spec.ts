import crawler from '../../game';
import { ALONE, Attack, BLOW, drawn, DrinkPotion, EndTurn, FACING_ORC, FULL_PACK } from '../scenes.fixture';
import { inRoom, pictureOf, stateIn, Step, typesOf, viewOf, weapon } from '../scenes.fixture';
import { actionToward } from './choices';

const CROWDED = drawn`
  #####
  #.$.#
  #=@O#
  #...#
  #####`;

describe('a step', () => {
  it.each([
    ['NORTH', { x: 2, y: 1 }],
    ['SOUTH', { x: 2, y: 3 }],
    ['WEST', { x: 1, y: 2 }],
    ['EAST', { x: 3, y: 2 }],
  ])('goes one cell %s', (direction, at) => {
    const open = drawn`
      #####
      #...#
      #.@.#
      #...#
      #####`;
    expect(inRoom(open).when(Step(direction)).state.player.at).toEqual(at);
  });

  it('is refused into a wall', () => {
    expect(inRoom(ALONE).when(Step('NORTH')).refusal).toMatchObject({
      reason: 'WALL',
      message: 'A wall is in the way to the north.',
    });
  });

  it.each([
    ['NORTH', 'A vendor is in the way to the north.'],
    ['WEST', 'A chest is in the way to the west.'],
    ['EAST', 'A monster is in the way to the east.'],
  ])('is refused onto what stands to the %s', (direction, message) => {
    expect(inRoom(CROWDED).when(Step(direction)).refusal).toMatchObject({ reason: 'CELL_TAKEN', message });
  });
});

describe('action points', () => {
  const ready = { player: { hp: 100, gold: 100, raises: 1, pack: [weapon('MACE')] } };

  it.each([
    [Step('SOUTH'), 1],
    [Attack('EAST'), 4],
    [{ type: 'OpenChest', direction: 'WEST' }, 2],
    [DrinkPotion, 1],
    [{ type: 'SwapWeapon', slot: 0 }, 0],
    [{ type: 'DiscardWeapon', slot: 0 }, 0],
    [{ type: 'BuyWeapon', direction: 'NORTH', shelf: 0 }, 0],
    [{ type: 'BuyPotion', direction: 'NORTH' }, 0],
    [{ type: 'SellWeapon', direction: 'NORTH', slot: 0 }, 0],
    [{ type: 'SelectMonster', direction: 'EAST' }, 0],
    [{ type: 'RaiseStat', stat: 'LUCK' }, 0],
  ])('%j takes %i of the 5, and counts as an action', (action, cost) => {
    expect(inRoom(CROWDED, ready).when(action).state).toMatchObject({ points: 5 - cost, acted: true, turn: 1 });
  });

  it.each([
    [Attack('EAST'), 3, 'An attack takes 4 points, and you have 3.'],
    [{ type: 'OpenChest', direction: 'WEST' }, 1, 'Opening a chest takes 2 points, and you have 1.'],
  ])('%j is refused with %i left', (action, points, message) => {
    expect(inRoom(CROWDED, { points }).when(action).refusal).toMatchObject({ reason: 'TOO_FEW_POINTS', message });
  });

  it('pass the turn to the monsters when the last is spent', () => {
    const scene = inRoom(FACING_ORC, { points: 4, acted: true }).when(Attack('EAST'));
    expect(typesOf(scene)).toEqual(['MonsterHit', 'TurnEnded']);
    expect(scene.state).toMatchObject({ turn: 2, points: 5, acted: false, player: { hp: 280 - BLOW } });
  });
});

describe('ending the turn', () => {
  it('is refused before any action', () => {
    expect(inRoom(ALONE).when(EndTurn).refusal.reason).toBe('NO_ACTION_YET');
  });

  it('gives up the points that are left', () => {
    expect(inRoom(ALONE).when(Step('EAST')).when(EndTurn).state).toMatchObject({ turn: 2, points: 5 });
  });

  it('needs a new action in the next turn', () => {
    expect(inRoom(ALONE).when(Step('EAST')).when(EndTurn).when(EndTurn).refusal.reason).toBe('NO_ACTION_YET');
  });

  it('moves the clock on, which other actions do not', () => {
    const stepped = inRoom(ALONE).when(Step('EAST'));
    expect([stepped, stepped.when(EndTurn)].map(({ state }) => crawler.turn(state))).toEqual([1, 2]);
    expect(pictureOf(stepped.state)).toContain('#.@.....#');
  });
});

describe('the legal actions', () => {
  const legal = (picture, changes) => crawler.legalActions(viewOf(stateIn(picture, changes)), 0);

  it('are all that the rules allow', () => {
    expect(legal(CROWDED, { acted: true, player: { gold: 30, hp: 1, pack: [weapon('MACE', 9)] } })).toEqual([
      { type: 'BuyWeapon', direction: 'NORTH', shelf: 2 },
      { type: 'SellWeapon', direction: 'NORTH', slot: 0 },
      { type: 'BuyPotion', direction: 'NORTH' },
      Step('SOUTH'),
      { type: 'OpenChest', direction: 'WEST' },
      Attack('EAST'),
      { type: 'SelectMonster', direction: 'EAST' },
      { type: 'DiscardWeapon', slot: 0 },
      DrinkPotion,
      EndTurn,
    ]);
  });

  it('never run out for a player who is cornered', () => {
    expect(legal(FACING_ORC)).toContainEqual(Attack('EAST'));
    expect(legal(FACING_ORC, { points: 1, acted: true })).toContainEqual(EndTurn);
  });

  it('leave out a chest when the pack is full', () => {
    expect(legal(CROWDED, { player: { pack: FULL_PACK } }).map(({ type }) => type)).not.toContain('OpenChest');
  });
});

it('reads an arrow key by what lies that way', () => {
  const view = viewOf(
    stateIn(drawn`
      ##+##
      #=@O#
      #...#
      #####`),
  );
  const meanings = ['NORTH', 'SOUTH', 'WEST', 'EAST'].map((direction) => actionToward(view, direction).type);
  expect(meanings).toEqual(['TakeDoor', 'Step', 'OpenChest', 'Attack']);
});
