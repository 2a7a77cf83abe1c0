import { ALONE, drawn, DrinkPotion, FULL_PACK, HIGH, inRoom, LOW, pictureOf, weapon } from '../scenes.fixture';

describe('a chest', () => {
  const beside = drawn`
    #####
    #@=.#
    #####`;
  const open = { type: 'OpenChest', direction: 'EAST' };

  it('yields a weapon of the level, and vanishes', () => {
    const { state } = inRoom(beside, { level: 7 }).when(open);
    expect(state.player.pack).toMatchObject([{ level: 7 }]);
    expect(pictureOf(state)).toBe(drawn`
      #####
      #@..#
      #####`);
  });

  it('holds the same weapon whenever it is opened', () => {
    expect(inRoom(beside).when(open, LOW).events).toEqual(inRoom(beside).when(open, HIGH).events);
  });

  it('holds other weapons than those of other rooms', () => {
    const found = [1, 2, 3, 4, 5].map((number) => inRoom(beside, { level: 5, number }).when(open).events[0].weapon);
    expect(new Set(found.map(({ price }) => price)).size).toBeGreaterThan(2);
  });

  it('needs a free slot of the three', () => {
    expect(inRoom(beside, { player: { pack: FULL_PACK.slice(1) } }).when(open).state.player.pack).toHaveLength(3);
    expect(inRoom(beside, { player: { pack: FULL_PACK } }).when(open).refusal.reason).toBe('PACK_FULL');
  });

  it('must be adjacent', () => {
    expect(inRoom(ALONE).when(open).refusal.reason).toBe('NO_CHEST');
  });
});

describe('a potion', () => {
  const drink = (player) => inRoom(ALONE, { player }).when(DrinkPotion);

  it('heals 20, and 5 for each player level', () => {
    expect(drink({ hp: 100, level: 4 }).state.player).toMatchObject({ hp: 140, potions: 4 });
  });

  it('heals no further than max HP', () => {
    expect(drink({ hp: 277 }).events).toEqual([{ type: 'PotionDrunk', healed: 3 }]);
  });

  it('is not wasted on a player who is unhurt', () => {
    expect(drink({}).refusal.reason).toBe('NOT_HURT');
  });

  it('must be carried', () => {
    expect(drink({ hp: 1, potions: 0 }).refusal.reason).toBe('NO_POTION');
  });
});

describe('a weapon in the pack', () => {
  const carrying = (pack, stats) => inRoom(ALONE, { player: { pack, stats, weapon: weapon('SWORD', 2) } });
  const swap = { type: 'SwapWeapon', slot: 0 };

  it('changes places with the one in hand', () => {
    expect(carrying(FULL_PACK).when({ ...swap, slot: 1 }).state.player).toMatchObject({
      weapon: weapon('MACE'),
      pack: [weapon('SWORD'), weapon('SWORD', 2), weapon('DAGGER')],
    });
  });

  it.each([
    ['MACE', { strength: 18 }, 'That mace needs 19 strength (you have 18).'],
    ['DAGGER', { dexterity: 18 }, 'That dagger needs 19 dexterity (you have 18).'],
    ['SWORD', { strength: 12 }, 'That sword needs 12 dexterity (you have 10).'],
    ['SWORD', {}, 'That sword needs 12 strength (you have 10) and 12 dexterity (you have 10).'],
  ])('cannot be wielded as a level 10 %s with %j', (kind, stats, message) => {
    const { refusal } = carrying([weapon(kind, 10)], stats).when(swap);
    expect(refusal).toMatchObject({ reason: 'STATS_TOO_LOW', message });
  });

  it('can be wielded with just the stats that it needs', () => {
    expect(carrying([weapon('MACE', 10)], { strength: 19 }).when(swap).state.player.weapon.kind).toBe('MACE');
  });

  it('can be thrown away', () => {
    const { pack } = carrying(FULL_PACK).when({ type: 'DiscardWeapon', slot: 1 }).state.player;
    expect(pack).toEqual([weapon('SWORD'), weapon('DAGGER')]);
  });

  it.each(['SwapWeapon', 'DiscardWeapon'])('must be there for %s', (type) => {
    expect(carrying(FULL_PACK).when({ type, slot: 3 }).refusal.reason).toBe('EMPTY_SLOT');
  });
});
