import { range } from 'rollbook/engine';
import { descriptionOf, loreOf } from '../index';
import * as fixture from '../scenes.fixture';

const { bottle, coat, goose, ids, inRoom, item, lamp, ration, rule, shake, student } = fixture;
const { reasonFor, roomIn, scene, sheetIn, typesIn } = fixture;

describe('an item', () => {
  it('has the sum of the bonuses of its type, trait and rarity, and the rarity adds to damage', () => {
    const mace = item('mace', 'CEREMONIAL_MACE', { trait: 'OVERCLOCKED', rarity: 'MAGNA_CUM_LAUDE' });
    expect(mace).toMatchObject({
      name: 'overclocked ceremonial mace magna cum laude',
      bonuses: { att: 4 + 5 + 5, def: 2 + 3 + 5, per: 5, hp: -2 + 5 },
      damage: 4 + 5,
    });
    expect(loreOf(mace).map(({ name }) => name)).toEqual(['ceremonial mace', 'overclocked', 'magna cum laude']);
    expect(descriptionOf(mace)).toMatch(/graduations.*too hot.*further reading/);
  });
});

describe('weapons and armour', () => {
  it('count only while equipped, and bare hands deal 1', () => {
    const carried = scene(student({ backpack: [rule, coat] }));
    expect(sheetIn(carried)).toMatchObject({ att: 10, def: 10, maxHp: 10, damage: 1 });

    const dressed = carried.when({ type: 'Equip', item: 'rule' }).when({ type: 'Equip', item: 'coat' });
    expect(sheetIn(dressed)).toMatchObject({ att: 11, def: 13, maxHp: 11, damage: 4 });
    expect(sheetIn(dressed.when({ type: 'Unequip', item: 'rule' }))).toMatchObject({ att: 10, def: 12, damage: 1 });
  });

  it.each([
    ['HOCKEY_STICK', 'rule', ['coat', 'new']],
    ['FENCING_JACKET', 'coat', ['rule', 'new']],
  ])('are used one at a time: equipping a %s unequips the %s', (type, replaced, equipped) => {
    const state = student({ backpack: [rule, coat, item('new', type)], equipped: ['rule', 'coat'] });
    const after = scene(state).when({ type: 'Equip', item: 'new' });
    expect(after.events).toMatchObject([{ type: 'ItemEquipped', replaced: { id: replaced } }]);
    expect(ids(sheetIn(after).backpack.filter((one) => one.equipped))).toEqual(equipped);
  });
});

describe('trinkets', () => {
  it('count while carried, and stack', () => {
    const carried = scene(student({ backpack: [lamp, { ...lamp, id: 'other' }, bottle] }));
    expect(sheetIn(carried)).toMatchObject({ per: 14, maxHp: 12 });
  });
});

describe('a consumable', () => {
  const carried = scene(inRoom({}, { backpack: [shake] }));

  it('counts from its use, and then takes no slot', () => {
    expect(sheetIn(carried).att).toBe(10);
    expect(sheetIn(carried.when({ type: 'Use', item: 'shake' }))).toMatchObject({ att: 14, hp: 12, backpack: [] });
  });

  it('wears off when the character leaves the room', () => {
    const after = carried.when({ type: 'Use', item: 'shake' }).when({ type: 'Move', to: 4 });
    expect(typesIn(after)).toEqual(['ConsumablesWoreOff', 'RoomRevisited']);
    expect(sheetIn(after)).toMatchObject({ att: 10, hp: 10, backpack: [], sources: [] });
  });
});

describe('food', () => {
  it.each([
    [5, 3],
    [1, 0],
    [0, 0],
  ])('is destroyed by eating, and turns %i wounds into %i', (wounds, left) => {
    const after = scene(student({ wounds, backpack: [ration] })).when({ type: 'Eat', item: 'ration' });
    expect(sheetIn(after)).toMatchObject({ wounds: left, hp: 10 - left, backpack: [] });
  });
});

describe('the backpack', () => {
  it('leaves a dropped item visible in the room, and unequipped when picked up again', () => {
    const dropped = scene(inRoom({}, { backpack: [rule], equipped: ['rule'] })).when({ type: 'Drop', item: 'rule' });
    expect(ids(roomIn(dropped).items)).toEqual(['rule']);
    expect(sheetIn(dropped.when({ type: 'PickUp', item: 'rule' })).backpack).toMatchObject([{ equipped: false }]);
  });

  it('loses an item that is dropped between runs', () => {
    const after = scene(student({ backpack: [rule] })).when({ type: 'Drop', item: 'rule' });
    expect(after.events).toMatchObject([{ type: 'ItemDropped', room: null }]);
    expect(sheetIn(after).backpack).toEqual([]);
  });

  it.each([
    ['Drop', 'ration'],
    ['Equip', 'coat'],
    ['Unequip', 'rule'],
    ['Eat', 'ration'],
    ['Use', 'shake'],
  ])('allows %s in a fight without a blow', (type, id) => {
    const state = inRoom({ enemies: [goose(1)] }, { backpack: [rule, coat, ration, shake], equipped: ['rule'] });
    expect(scene(state).when({ type, item: id }).events).toMatchObject([{ item: { id } }]);
  });

  it.each([
    ['NOT_CARRIED', 'Drop', 'coat'],
    ['NOT_EQUIPMENT', 'Equip', 'ration'],
    ['ALREADY_EQUIPPED', 'Equip', 'rule'],
    ['NOT_EQUIPPED', 'Unequip', 'shake'],
    ['NOT_FOOD', 'Eat', 'rule'],
    ['NOT_CONSUMABLE', 'Use', 'ration'],
    ['NOT_IN_RUN', 'Use', 'shake'],
  ])('refuses with %s: %s the %s', (reason, type, id) => {
    const state = student({ backpack: [rule, ration, shake], equipped: ['rule'] });
    expect(reasonFor(state, { type, item: id })).toBe(reason);
  });

  it('cannot pile up items without end, on a floor or in the stomach', () => {
    const many = (count) => range(count).map((index) => ({ ...shake, id: `shake${index}` }));
    const state = inRoom({ items: many(100) }, { backpack: [shake], inEffect: many(20) });
    expect(reasonFor(state, { type: 'Drop', item: 'shake' })).toBe('FLOOR_FULL');
    expect(reasonFor(state, { type: 'Use', item: 'shake' })).toBe('TOO_MANY_CONSUMABLES');
    expect(fixture.legalIn(state).filter((action) => action.item === 'shake')).toEqual([]);
  });
});
