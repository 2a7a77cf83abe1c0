import { CARDS, TERRITORIES } from '../rules';
import { territoryToward } from './cursor';
import { completed, readOrder } from './orders';

const board = TERRITORIES.map((territory) => ({ territory, owner: 0, units: territory === 'HARROW' ? 1 : 6 }));
const view = { phase: 'TURNS', board, players: [{ reserve: 5, hand: CARDS.slice(0, 3) }] };

it.each([
  ['ald', 'ALDMOOR'],
  ['place ald', { type: 'Reinforce', territory: 'ALDMOOR', units: 5 }],
  ['  P 2 on Aldmoor ', { type: 'Reinforce', territory: 'ALDMOOR', units: 2 }],
  ['attack from ald to bri', { type: 'Attack', from: 'ALDMOOR', to: 'BRINDLE', units: 4 }],
  ['m ald har', { type: 'Move', from: 'ALDMOOR', to: 'HARROW', units: 5 }],
  ['trade', { type: 'Trade', cards: TERRITORIES.slice(0, 3) }],
  ['pass', { type: 'Pass' }],
])('reads "%s"', (text, order) => {
  expect(readOrder(text, view, 0)).toEqual(order);
});

it.each([
  ['a', '"a" begins Aldmoor and Amberley.'],
  ['attack har ald', 'Harrow needs 2 units to attack.'],
  ['attack ald bri 5', 'Attack with 2 to 4 units.'],
  ['move ald har 0', 'Give at least one unit.'],
  ['move ald', 'Type a name'],
  ['burn ald bri', 'Type a name'],
])('refuses "%s"', (text, message) => {
  expect(() => readOrder(text, view, 0)).toThrow(message);
});

it('completes a name only when it is clear', () => {
  expect([completed('move al'), completed('move a')]).toEqual(['move Aldmoor ', 'move a']);
});

it.each(TERRITORIES.slice(0, 1).concat(TERRITORIES.slice(-1)))(
  'reaches every territory with the arrows, from %s',
  (start) => {
    const reached = new Set([start]);
    for (const from of reached) {
      for (const [across, down] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ])
        reached.add(territoryToward(from, across, down));
    }
    expect(reached.size).toBe(TERRITORIES.length);
  },
);
