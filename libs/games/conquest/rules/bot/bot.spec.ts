import { playOut, range } from 'rollbook/engine';
import conquest from '../../game';
import { attack, cards, newMatch, PASS, position } from '../position.fixture';

const choice = (holdings, setting) => conquest.bot(conquest.view(position(holdings, setting), 0), null, 0);

describe('the bot', () => {
  it('trades before it fights', () => {
    const hand = cards('ALDMOOR', 'BRINDLE', 'CORVANE');
    expect(choice({ ALDMOOR: 'A9' }, { players: [{ hand }] }).type).toBe('Trade');
  });

  it('brings its army to the front before it attacks', () => {
    expect(choice({ SALTFEN: 'A9', NETTLE: 'A1', ZEPHYR: 'A1' })).toMatchObject({
      type: 'Move',
      from: 'SALTFEN',
      units: 8,
    });
  });

  it('does not throw one die against two', () => {
    expect(choice({ ALDMOOR: 'A2' }, { rest: 'B2' })).toEqual(PASS);
  });

  it('keeps a guard when it has its card and several rivals', () => {
    const holdings = { ALDMOOR: 'A8', ESTUARY: 'C9' };
    expect(choice(holdings, { seats: 3 }).type).toBe('Attack');
    expect(choice(holdings, { seats: 3, capturedThisTurn: true })).toEqual(PASS);
  });

  it('finishes a weak rival off', () => {
    expect(choice({ ALDMOOR: 'A8', HARROW: 'C2' }, { seats: 3, capturedThisTurn: true })).toEqual(
      attack('ALDMOOR', 'HARROW', 4),
    );
  });

  it('goes for the regions of its mission', () => {
    const mission = { type: 'HoldRegions', regions: ['FENS'], territories: ['SALTFEN'] };
    expect(choice({ NETTLE: 'A8' }, { players: [{ mission }] })).toEqual(attack('NETTLE', 'SALTFEN', 4));
  });

  it('fights neutral units only when no rival is in reach', () => {
    expect(choice({ SALTFEN: 'A8', NETTLE: '-1', ZEPHYR: 'B5' }).to).toBe('ZEPHYR');
    expect(choice({ SALTFEN: 'A8', NETTLE: '-1', ZEPHYR: '-5' }).to).toBe('NETTLE');
  });

  it('moves and reinforces in a turn only to attack from there', () => {
    for (const seed of range(6)) {
      const local = newMatch(2 + (seed % 3), { missions: seed > 2 }, `thrift ${seed}`);
      playOut(local);
      const turns = local.events.slice(local.events.findIndex(({ type }) => type === 'TurnOpened'));
      const goalOf = (event) => ({ UnitsMoved: event.to, Reinforced: event.territory })[event.type];
      const needless = turns.filter((event, index) => {
        const next = turns[index + 1];
        return goalOf(event) && goalOf(event) !== (next.type === 'BattleFought' ? next.from : goalOf(next));
      });
      expect(needless).toEqual([]);
    }
  });
});
