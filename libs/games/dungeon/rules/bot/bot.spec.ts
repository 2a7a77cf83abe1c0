import { range } from 'rollbook/engine';
import { dungeon, suggestedRolls } from '../index';
import { bottle, coat, fullBackpack, goose, inRoom, item, ration, rule, shake, student } from '../scenes.fixture';

const armed = { backpack: [rule], equipped: ['rule'] };
const boss = goose(1, { type: 'BOSS', att: 25, def: 70, hp: 20, damage: 5 });
const mace = item('mace', 'CEREMONIAL_MACE');
const hotLamp = item('hot', 'READING_LAMP', { trait: 'OVERCLOCKED' });
const bottles = range(5).map((index) => ({ ...bottle, id: `bottle${index}` }));

describe('the bot', () => {
  it('puts its best rolls on CON and AGI', () => {
    expect(suggestedRolls([9, 15, 3, 12, 10])).toEqual({ constitution: 1, agility: 3, strength: 4, intellect: 0 });
  });

  it.each([
    ['starts a run', student(), { type: 'StartRun' }],
    ['eats when wounded', student({ wounds: 2, backpack: [ration] }), { type: 'Eat' }],
    ['equips a better weapon', student({ ...armed, backpack: [rule, mace] }), { type: 'Equip', item: 'mace' }],
    ['attacks the worst threat', inRoom({ enemies: [goose(1), goose(2, { damage: 3 })] }, armed), { enemy: 2 }],
    ['drinks before a fight', inRoom({ enemies: [goose(1)] }, { backpack: [shake] }), { type: 'Use' }],
    ['runs from what it cannot hit', inRoom({ enemies: [boss] }, armed), { type: 'Move', to: 6 }],
    ['picks up armour', inRoom({ items: [coat] }), { type: 'PickUp' }],
    ['makes room for it', inRoom({ items: [coat] }, { backpack: fullBackpack }), { type: 'Drop' }],
    ['puts gear down for a meal', inRoom({ items: [ration] }, { wounds: 2, backpack: bottles }), { type: 'Drop' }],
    [
      'keeps an HP bonus that it would only pick up again',
      inRoom({ items: [hotLamp] }, { wounds: 15, backpack: bottles }),
      { type: 'Move' },
    ],
    ['searches while healthy', inRoom(), { type: 'Search' }],
    ['moves on when hurt', inRoom({}, { wounds: 5 }), { type: 'Move', to: 6 }],
    ['finishes', inRoom({ at: 31, searches: 2 }), { type: 'FinishRun' }],
    [
      'takes what it needs to outlive a consumable',
      inRoom({ items: [bottle] }, { wounds: 10, inEffect: [shake] }),
      { type: 'PickUp' },
    ],
  ])('%s', (_, state, action) => {
    expect(dungeon.bot(dungeon.view(state, 0))).toMatchObject(action);
  });
});
