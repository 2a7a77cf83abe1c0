import conquest from '../../game';
import { at, givenPosition } from '../position.fixture';

describe('reinforcing', () => {
  const start = givenPosition({ ALDMOOR: 'A2' }, { players: [{ reserve: 7 }] });
  const reinforce = (territory, units) => ({ type: 'Reinforce', territory, units });

  it('takes any number of units from the reserve, as often as the player likes', () => {
    const { state } = start.when(reinforce('ALDMOOR', 3)).when(reinforce('ALDMOOR', 4));
    expect(at(state, 'ALDMOOR')).toBe('A9');
    expect(state.players[0].reserve).toBe(0);
  });

  it('refuses more than the reserve', () => {
    expect(start.when(reinforce('ALDMOOR', 8)).refusal).toMatchObject({
      reason: 'RESERVE_TOO_SMALL',
      message: 'You have 7 units in reserve.',
    });
  });

  it("refuses another player's territory", () => {
    expect(start.when(reinforce('BRINDLE', 1)).refusal.reason).toBe('NOT_YOUR_TERRITORY');
  });

  it.each([0, -1, 1.5])('does not take %d units', (units) => {
    expect(conquest.schemas.action.safeParse(reinforce('ALDMOOR', units)).success).toBe(false);
  });
});

describe('moving', () => {
  // Aldmoor - Brindle - Corvane - Dunmark - Elmwood lie in a row.
  const start = givenPosition({ ALDMOOR: 'A6', BRINDLE: 'A1', CORVANE: 'A1', DUNMARK: '-1', ELMWOOD: 'A1' });
  const move = (from, to, units) => ({ type: 'Move', from, to, units });

  it('follows a chain of own territories, as often as the player likes', () => {
    const { state } = start.when(move('ALDMOOR', 'CORVANE', 5)).when(move('CORVANE', 'BRINDLE', 2));
    expect(['ALDMOOR', 'BRINDLE', 'CORVANE'].map((territory) => at(state, territory))).toEqual(['A1', 'A3', 'A4']);
  });

  it.each([
    ['the last unit', move('ALDMOOR', 'BRINDLE', 6), 'TOO_FEW_UNITS'],
    ['through a territory of others', move('ALDMOOR', 'ELMWOOD', 1), 'NOT_JOINED'],
    ["into another player's territory", move('ALDMOOR', 'HARROW', 1), 'NOT_YOUR_TERRITORY'],
    ["another player's units", move('HARROW', 'ALDMOOR', 1), 'NOT_YOUR_TERRITORY'],
    ['on the spot', move('ALDMOOR', 'ALDMOOR', 1), 'SAME_TERRITORY'],
  ])('does not move %s', (_, action, reason) => {
    expect(start.when(action).refusal.reason).toBe(reason);
  });
});
