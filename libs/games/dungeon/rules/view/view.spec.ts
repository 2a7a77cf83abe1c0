import { dungeon } from '../index';
import { bottle, coat, goose, ids, inRoom, lamp, legalIn, ration, rule, shake } from '../scenes.fixture';

const belongings = { backpack: [rule, coat, lamp, ration], equipped: ['rule'], inEffect: [shake] };
const state = inRoom(
  { at: 5, enemies: [goose(1)], items: [bottle], hiddenItems: [{ ...lamp, id: 'secret' }] },
  belongings,
);

describe('the view', () => {
  it('says where each bonus comes from', () => {
    expect(dungeon.view(state, 0).character).toMatchObject({
      base: { att: 10, def: 10, per: 10, hp: 10 },
      sources: [
        { item: { id: 'rule' }, because: 'EQUIPPED', bonuses: { att: 1, def: 1 } },
        { item: { id: 'lamp' }, because: 'CARRIED', bonuses: { per: 2 } },
        { item: { id: 'shake' }, because: 'USED', bonuses: { att: 4, def: 4, hp: 2 } },
      ],
      ...{ att: 15, def: 15, per: 12, maxHp: 12 },
    });
  });

  it('shows the player the room and the explored map, and nothing hidden', () => {
    const { room, rooms, passages } = dungeon.view(state, 0).run;
    expect(room).toMatchObject({ exits: [4, 6], items: [bottle], hiddenItems: null, enemies: [{ name: 'goose' }] });
    expect(room.description).toMatch(/under the marking.*motion-sensing/);
    expect(rooms.map(({ number }) => number)).toEqual([0, 1, 2, 3, 4, 5]);
    expect(passages.map(({ high }) => high)).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it('shows a spectator the same', () => {
    expect(dungeon.view(state, 'spectator')).toEqual(dungeon.view(state, 0));
  });

  it('shows the whole graph to a viewer who may see everything', () => {
    const { room, rooms, passages } = dungeon.view(state, 'everything').run;
    expect(rooms).toHaveLength(32);
    expect(passages).toEqual(state.run.layout.passages);
    expect(ids(room.hiddenItems)).toEqual(['secret']);
  });

  it('offers every action that the rules allow', () => {
    expect(legalIn(state).map((action) => Object.values(action).join(' '))).toEqual([
      ...['Attack 1', 'PickUp bottle', 'Move 4', 'Move 6', 'Search'],
      ...['Unequip rule', 'Drop rule', 'Equip coat', 'Drop coat', 'Drop lamp', 'Eat ration', 'Drop ration'],
    ]);
  });
});
