import { numberedSeats, range } from 'rollbook/engine';
import { actionRows } from './plain-actions';

const labels = (actions) => actionRows(actions, numberedSeats).map(({ label }) => label);

it('makes one row of actions that differ only in a number', () => {
  const bids = ['HEARTS', 'CLUBS'].flatMap((suit) => range(14).map((tricks) => ({ type: 'Bid', suit, tricks })));
  expect(labels([...bids, { type: 'Pass' }])).toEqual([
    'Bid: suit Hearts, tricks 0 to 13…',
    'Bid: suit Clubs, tricks 0 to 13…',
    'Pass',
  ]);
});

it('lists a few numbers, and any number of seats or cards, one by one', () => {
  expect(labels(range(3).map((count) => ({ type: 'Roll', count })))).toHaveLength(3);
  expect(labels(range(10).map((seat) => ({ type: 'Accuse', seat })))).toHaveLength(10);
  expect(labels(range(10).map((rank) => ({ type: 'PlayCard', card: `${rank}H` })))[2]).toBe('Play card: 2H');
});
