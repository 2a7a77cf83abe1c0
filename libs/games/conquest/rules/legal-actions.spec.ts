import conquest from '../game';
import { attack, cards, FINISH_PLACING, PASS, position } from './position.fixture';

const legalIn = (state) => conquest.legalActions(conquest.view(state, 0), 0);

it('lists every attack, and typical trades, reinforcements and moves', () => {
  const players = [{ reserve: 1, hand: cards('ALDMOOR', 'BRINDLE', 'CORVANE') }];
  expect(legalIn(position({ SALTFEN: 'A5', ZEPHYR: 'A1' }, { players }))).toEqual([
    { type: 'Trade', cards: ['ALDMOOR', 'BRINDLE', 'CORVANE'] },
    { type: 'Reinforce', territory: 'SALTFEN', units: 1 },
    { type: 'Reinforce', territory: 'ZEPHYR', units: 1 },
    ...[2, 3, 4].map((units) => attack('SALTFEN', 'NETTLE', units)),
    { type: 'Move', from: 'SALTFEN', to: 'ZEPHYR', units: 4 },
    PASS,
  ]);
});

it('lists only reinforcing and finishing while placing', () => {
  expect(
    legalIn(position({ SALTFEN: 'A5' }, { currentSeat: null, players: [{ status: 'PLACING', reserve: 9 }] })),
  ).toEqual([
    { type: 'Reinforce', territory: 'SALTFEN', units: 1 },
    { type: 'Reinforce', territory: 'SALTFEN', units: 9 },
    FINISH_PLACING,
  ]);
});
