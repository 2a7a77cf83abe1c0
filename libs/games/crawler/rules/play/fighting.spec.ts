import { Attack, drawn, FACING_ORC, FULL_PACK, HIGH, inRoom, LOW, newState } from '../scenes.fixture';
import { pictureOf, sentencesOf, stateIn, Step, typesOf, weapon } from '../scenes.fixture';
import { rewardFor } from './fighting';

const DYING = { monster: { hp: 1 } };

describe('a new player', () => {
  it.each([
    ['WARRIOR', [10, 10, 12, 8], 5, 'SWORD', 280],
    ['BARBARIAN', [16, 4, 18, 2], 5, 'MACE', 400],
    ['THIEF', [4, 18, 6, 12], 5, 'DAGGER', 160],
  ])('starts as the %s of the table', (name, [strength, dexterity, constitution, luck], potions, kind, hp) => {
    expect(newState({ class: name }).player).toMatchObject({
      stats: { strength, dexterity, constitution, luck },
      weapon: { kind, level: 1 },
      ...{ level: 1, potions, hp, maxHp: hp, gold: 0, pack: [] },
    });
  });
});

describe('an attack', () => {
  it.each([
    ['lowest', LOW, 7 + 7 + 7 + 3],
    ['highest', HIGH, 12 + 7 + 7 + 3],
  ])('always hits, for its %s roll plus strength, dexterity and luck', (_, dice, damage) => {
    const { events, state } = inRoom(FACING_ORC).when(Attack('EAST'), dice);
    expect(events).toEqual([{ type: 'MonsterHit', monster: 0, kind: 'ORC', damage }]);
    expect(state.room.monsters[0].hp).toBe(40 - damage);
  });

  it.each(['NORTH', 'SOUTH', 'WEST', 'EAST'])('reaches no diagonal or distant monster to the %s', (direction) => {
    const apart = drawn`
      ######
      #T.T.#
      #.@.O#
      #T.T.#
      ######`;
    expect(inRoom(apart).when(Attack(direction)).refusal.reason).toBe('NO_MONSTER');
  });
});

describe('selecting', () => {
  const between = drawn`
    #####
    #B@T#
    #...#
    #####`;
  const selected = inRoom(between).when({ type: 'SelectMonster', direction: 'EAST' });

  it('aims an attack that names no direction', () => {
    expect(selected.when({ type: 'Attack' }).events[0]).toMatchObject({ type: 'MonsterHit', kind: 'TROLL' });
  });

  it('follows an attack in another direction', () => {
    expect([selected.state.target, selected.when(Attack('WEST')).state.target]).toEqual([1, 0]);
  });

  it('ends with a step', () => {
    expect(selected.when(Step('SOUTH')).when({ type: 'Attack' }).refusal.reason).toBe('NO_TARGET');
  });

  it('needs an adjacent monster', () => {
    expect(selected.when({ type: 'SelectMonster', direction: 'SOUTH' }).refusal.reason).toBe('NO_MONSTER');
  });
});

describe('a kill', () => {
  it('frees the cell', () => {
    const { state } = inRoom(FACING_ORC, { monster: { hp: 24 } })
      .when(Attack('EAST'), LOW)
      .when(Step('EAST'));
    expect(pictureOf(state)).toBe(drawn`
      #####
      #.@.#
      #####`);
  });

  it('gives gold and XP by the dungeon level, the monster and luck', () => {
    const { player } = inRoom(FACING_ORC, { ...DYING, level: 3, player: { level: 9 } }).when(Attack('EAST')).state;
    expect(player.gold).toBe(15 * 3 + 3.5 * 8);
    expect(player.xp).toBe(Math.floor((20 + 60 * 3 + 2 * 6) * (1 + 0.045 * 8)));
  });

  it('drops the weapon with a chance of 30% and 0.2% a point of luck', () => {
    const state = stateIn(FACING_ORC, { player: { stats: { luck: 50 } } });
    expect(rewardFor(state, state.room.monsters[0]).dropChance).toBe(0.4);
    expect(inRoom(FACING_ORC, DYING).when(Attack('EAST'), LOW).state.player.pack).toEqual([weapon('MACE')]);
    expect(inRoom(FACING_ORC, DYING).when(Attack('EAST'), HIGH).state.player.pack).toEqual([]);
  });

  it('loses the dropped weapon when the pack is full', () => {
    const scene = inRoom(FACING_ORC, { ...DYING, player: { pack: FULL_PACK } }).when(Attack('EAST'), LOW);
    expect(scene.state.player.pack).toEqual(FULL_PACK);
    expect(sentencesOf(scene)).toEqual([
      'Ada hit the orc for 24.',
      'Ada slew the orc, and gained 43 gold and 125 XP.',
      'Ada had no room for a level 1 mace (10), and it is lost.',
    ]);
  });
});

describe('a level-up', () => {
  const killWith = (player, level) => inRoom(FACING_ORC, { ...DYING, player, level }).when(Attack('EAST'), HIGH);
  const raise = (stat) => ({ type: 'RaiseStat', stat });

  it('takes 150 XP for each player level, and heals', () => {
    expect(killWith({ xp: 24, hp: 5 }).state.player).toMatchObject({ level: 1, xp: 149, hp: 5, raises: 0 });
    expect(killWith({ xp: 25, hp: 5 }).state.player).toMatchObject({ level: 2, xp: 0, xpNeeded: 300, hp: 320 });
  });

  it('may come twice from one kill, and keeps the XP that is over', () => {
    const scene = killWith({}, 6);
    expect(typesOf(scene)).toEqual(['MonsterHit', 'MonsterSlain', 'LevelledUp', 'LevelledUp']);
    expect(scene.state.player).toMatchObject({ level: 3, xp: 533 - 150 - 300, raises: 2, maxHp: 360 });
  });

  it.each([
    ['STRENGTH', { strength: 12 }],
    ['DEXTERITY', { dexterity: 12 }],
    ['CONSTITUTION', { constitution: 14 }],
    ['LUCK', { luck: 10 }],
  ])('raises %s by 2, once', (stat, raised) => {
    const scene = killWith({ xp: 25 }).when(raise(stat));
    expect(scene.state.player.stats).toEqual({ ...newState().player.stats, ...raised });
    expect(scene.when(raise(stat)).refusal.reason).toBe('NO_RAISE');
  });

  it('leaves the player unhurt after choosing constitution', () => {
    expect(killWith({ xp: 25 }).when(raise('CONSTITUTION')).state.player).toMatchObject({ hp: 360, maxHp: 360 });
  });
});
