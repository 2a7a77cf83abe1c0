import { LocalMatch } from '../simulation/local-match';
import { playOut } from '../simulation/play-out';
import { guessing } from '../testing/guessing.fixture';
import { writeLine } from './line';
import { actionsOf, playLine } from './play-line';
import { readLine } from './read-line';

const start = { game: guessing.id, seats: 2, seed: 'a "seed"' };

describe('a line of play', () => {
  it('leads to the same events after it was written and read, timeouts and resignations included', () => {
    const local = new LocalMatch(guessing, start);
    local.timeOut();
    local.send({ type: 'Resign', seat: 1 });
    playOut(local);
    const line = readLine(writeLine({ ...start, actions: actionsOf(local.entries) }));
    expect(playLine(guessing, line).entries).toEqual(local.entries);
  });

  it('is read from a record, whose dice and times it keeps, but not its accounts', () => {
    const seats = ['ada', null].map((account, seniority) => ({ account, host: false, seniority }));
    const local = new LocalMatch(guessing, { ...start, startedAt: 5000, terms: { seats, entropy: ['ab'.repeat(32)] } });
    local.wait(1.5);
    playOut(local);
    const line = readLine(local.record().replaceAll('\n', '\r\n'));
    expect(playLine(guessing, { ...line, seed: 'another' }).entries.slice(1)).toEqual(local.entries.slice(1));
    expect(line.terms?.seats?.map(({ account }) => account)).toEqual(['player0', null]);
  });

  it('names the action that is refused', () => {
    expect(() => playLine(guessing, { ...start, actions: [{ seat: 0, action: { type: 'Fly' } }] })).toThrow(
      /^Action 1, .*"Fly".* is refused: type/,
    );
  });

  it('says what is wrong with a file', () => {
    const text = writeLine({ ...start, actions: [] });
    expect(() => readLine('Dear diary')).toThrow('not a match record');
    expect(() => readLine(text.slice(0, -5))).toThrow('not whole JSON');
    expect(() => readLine(text.replace('"seats":2', '"seats":0'))).toThrow('seats: Too small');
    expect(() => readLine(text.replace('"formatVersion":1', '"formatVersion":2'))).toThrow('newer Rollbook');
  });
});
