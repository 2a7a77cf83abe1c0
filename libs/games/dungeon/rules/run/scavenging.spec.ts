import { range } from 'rollbook/engine';
import { ScriptedDice } from 'rollbook/testing';
import { dungeon } from '../index';
import * as fixture from '../scenes.fixture';

const { coat, fullBackpack, goose, HIT, ids, inRoom, lamp, MISS, rule, shake } = fixture;
const { reasonFor, roomIn, scene, sheetIn, typesIn } = fixture;

const search = { type: 'Search' };
const takeCoat = { type: 'PickUp', item: 'coat' };

describe('picking up', () => {
  it('moves a visible item into the backpack, and the enemies strike', () => {
    const after = scene(inRoom({ items: [coat], enemies: [goose(1)] })).when(takeCoat, { rolls: [HIT] });
    expect(typesIn(after)).toEqual(['ItemPickedUp', 'EnemiesStruck']);
    expect(sheetIn(after)).toMatchObject({ hp: 8, backpack: [{ id: 'coat' }] });
    expect(roomIn(after).items).toEqual([]);
  });

  it('gives the same answer for a hidden item and an absent one, even with a full backpack', () => {
    const answer = (room) => scene(inRoom(room, { backpack: fullBackpack })).when(takeCoat).refusal;
    expect(answer({ hiddenItems: [coat] }).reason).toBe('NO_SUCH_ITEM');
    expect(answer({})).toEqual(answer({ hiddenItems: [coat] }));
  });

  it('needs a free slot, and an equipped item takes one', () => {
    const belongings = { backpack: [rule, ...fullBackpack.slice(1)], equipped: ['rule'] };
    expect(reasonFor(inRoom({ items: [coat] }, belongings), takeCoat)).toBe('BACKPACK_FULL');
  });

  it('is not hindered by listed items or used consumables', () => {
    const belongings = {
      backpack: fullBackpack.slice(1),
      inEffect: [shake],
      listings: [{ id: 'l', item: lamp, price: 1 }],
    };
    expect(sheetIn(scene(inRoom({ items: [coat] }, belongings)).when(takeCoat)).backpack).toHaveLength(5);
  });
});

describe('searching', () => {
  const withCoat = inRoom({ hiddenItems: [coat], hiddenPassage: false });

  it.each([
    [9, ['coat']],
    [10, []],
  ])('costs 1 HP and needs a roll below PER 10: a %i reveals %j', (roll, revealed) => {
    const after = scene(withCoat).when(search, { rolls: [roll] });
    expect(sheetIn(after).hp).toBe(9);
    expect(ids(roomIn(after).items)).toEqual(revealed);
  });

  it('reveals each thing once', () => {
    const twice = scene(withCoat)
      .when(search, { rolls: [1] })
      .when(search, { rolls: [1] });
    expect(roomIn(twice)).toMatchObject({ items: [{ id: 'coat' }], searches: 2 });
  });

  it('reveals a passage at both ends', () => {
    const found = scene(inRoom()).when(search, { rolls: [1] });
    expect(roomIn(found).exits).toContain(20);
    expect(roomIn(found.when({ type: 'Move', to: 20 })).exits).toContain(5);
  });

  it('chooses uniformly among the hidden items and passages', () => {
    const before = scene(inRoom({ hiddenItems: [coat, lamp] }));
    const finds = range(900).map((seed) => {
      const [{ item, passage }] = before.when(search, { dice: new ScriptedDice([1], `search ${seed}`) }).events;
      return item?.id ?? passage;
    });
    for (const thing of ['coat', 'lamp', 20]) {
      expect(finds.filter((find) => find === thing).length / 900).toBeCloseTo(1 / 3, 1);
    }
  });

  it('lets the enemies strike afterwards', () => {
    const after = scene(inRoom({ enemies: [goose(1)] })).when(search, { rolls: [1, MISS] });
    expect(typesIn(after)).toEqual(['RoomSearched', 'EnemiesStruck']);
  });

  it('does not tell a bad roll from a room with nothing to find', () => {
    const seen = (state, roll) => {
      const after = scene(state).when(search, { rolls: [roll] });
      return [after.events.map((event) => dungeon.redact(event, 0)), dungeon.view(after.state, 0)];
    };
    expect(seen(inRoom({ hiddenPassage: false }), 1)).toEqual(seen(withCoat, 20));
  });
});
