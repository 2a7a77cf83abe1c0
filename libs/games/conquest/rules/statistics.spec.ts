import { position } from './position.fixture';
import { statistics } from './statistics';

it('counts wins by turn position, lengths and endings', () => {
  const match = (firstSeat, winners, reason, round, turn, actions) => ({
    state: position({}, { firstSeat, round, turn }),
    outcome: { winners, reason },
    actions,
  });
  const matches = [
    match(1, [1], 'CONQUEST', 1, 1, 60),
    match(1, [0], 'CONQUEST', 4, 8, 150),
    match(0, [0], 'PEACE', 10, 20, 30),
  ];
  expect(statistics(matches.values())).toEqual({
    winsByTurnPosition: [2, 1],
    winRateByTurnPosition: [0.667, 0.333],
    rounds: { mean: 5, median: 4, max: 10 },
    actionsPerMatch: { mean: 80, median: 60, max: 150 },
    endings: { CONQUEST: 2, PEACE: 1 },
    endedInFirstTurn: 1,
  });
});

it('counts a draw as nobody’s win', () => {
  const drawn = { state: position({}), outcome: { winners: [0, 1], reason: 'PEACE' }, actions: 40 };
  expect(statistics([drawn]).winsByTurnPosition).toEqual([0, 0]);
});
