import crawler from '../../game';
import { ALONE, Attack, BLOW, drawn, EndTurn, inRoom, pictureOf, roomOf } from '../scenes.fixture';
import { Step, TakeDoor, typesOf, viewOf } from '../scenes.fixture';

const WEST_ROOM = drawn`
  #####
  #..@+
  #...#
  ##<##`;
const EAST_ROOM = drawn`
  ##>##
  #...#
  +...#
  #####`;

/** On level 2, in its first room. The second lies to the east, and is not yet found unless it is drawn. */
function onLevelTwo(here, there, changes) {
  const second = there ? roomOf(there, { level: 2, number: 2 }).room : null;
  const chart = [{ number: 1, exits: [{ side: 'EAST', to: there ? 2 : null }] }];
  const levels = [
    { links: [], rooms: [roomOf(EAST_ROOM.replace('+', '#')).room], chart: [{ number: 1, exits: [] }] },
    { links: [{ from: 1, side: 'EAST', to: 2 }], rooms: [null, second], chart },
  ];
  return inRoom(here, { level: 2, levels, ...changes });
}

describe('a door', () => {
  it('leads to the cell in front of the opposite door, for no points', () => {
    const scene = onLevelTwo(WEST_ROOM, EAST_ROOM, { points: 2 }).when(TakeDoor('EAST'));
    expect(pictureOf(scene.state)).toBe(drawn`
      ##>##
      #...#
      +@..#
      #####`);
    expect(scene.state).toMatchObject({ points: 2, acted: true, turn: 1 });
  });

  it('must be adjacent, and is not for stepping on', () => {
    expect(inRoom(ALONE).when(TakeDoor('EAST')).refusal.reason).toBe('NO_DOOR');
    expect(inRoom(WEST_ROOM).when(Step('EAST')).refusal.reason).toBe('DOOR');
  });

  it('makes the room behind it on first entry only, and charts it', () => {
    const first = onLevelTwo(WEST_ROOM).when(TakeDoor('EAST'));
    expect(typesOf(first)).toEqual(['RoomFound', 'RoomEntered']);
    expect(typesOf(first.when(TakeDoor('WEST')).when(TakeDoor('EAST')))).toEqual(['RoomEntered']);
    expect(viewOf(first.state).chart).toEqual([
      { number: 1, exits: [{ side: 'EAST', to: 2 }] },
      { number: 2, exits: [{ side: 'WEST', to: 1 }] },
    ]);
  });

  it('leads north from the last room to the first of the next level, and back', () => {
    const last = onLevelTwo(WEST_ROOM, EAST_ROOM).when(TakeDoor('EAST'));
    const deeper = last.when(Step('NORTH')).when(Step('EAST')).when(TakeDoor('NORTH'));
    expect(typesOf(deeper)).toEqual(['LevelLaid', 'RoomFound', 'RoomEntered']);
    expect(deeper.state.room).toMatchObject({ level: 3, number: 1 });
    expect(deeper.when(TakeDoor('SOUTH')).state.room).toEqual(last.state.room);
  });

  it('puts the player on the nearest free cell when its own is taken', () => {
    const guarded = drawn`
      ##>###
      #..#.#
      ##.#.#
      +TO..#
      #$####
      ######`;
    expect(pictureOf(onLevelTwo(WEST_ROOM, guarded).when(TakeDoor('EAST')).state)).toBe(drawn`
      ##>###
      #..#.#
      ##@#.#
      +TO..#
      #$####
      ######`);
  });
});

describe('leaving monsters behind', () => {
  const BESET = drawn`
    #####
    #.B@+
    #=TO#
    ##<##`;

  it('lets each adjacent one attack once first', () => {
    const scene = onLevelTwo(BESET, EAST_ROOM).when(TakeDoor('EAST'));
    expect(scene.events).toMatchObject([
      { type: 'PartingBlowStruck', kind: 'BANDIT', damage: BLOW },
      { type: 'PartingBlowStruck', kind: 'ORC', damage: BLOW },
      { type: 'RoomEntered' },
    ]);
    expect(scene.state.player.hp).toBe(280 - 2 * BLOW);
  });

  it('can be fatal, and then the door stays shut', () => {
    const scene = onLevelTwo(BESET, undefined, { player: { hp: BLOW } }).when(TakeDoor('EAST'));
    expect(typesOf(scene)).toEqual(['PartingBlowStruck']);
    expect(crawler.outcome(scene.state).reason).toBe('DEATH');
  });

  it('finds the room again as it was left, wounds and all', () => {
    const wounded = onLevelTwo(BESET, EAST_ROOM).when(Attack('WEST'));
    const back = wounded.when(TakeDoor('EAST')).when(EndTurn).when(TakeDoor('WEST'));
    expect(back.state.room.monsters[0].hp).toBeLessThan(40);
    expect(back.state.room).toEqual(wounded.state.room);
    expect(back.state.target).toBeNull();
  });
});
