import { LocalMatch } from '../simulation/local-match';
import { playOut } from '../simulation/play-out';
import { guessing } from '../testing/guessing.fixture';
import { readLine, writeLine } from './line';
import { actionsOf, playLine } from './play-line';

const start = { game: guessing.id, seats: 2, seed: 'a "seed"' };

describe('a line of play', () => {
  it('leads to the same events after it was written and read, timeouts and resignations included', () => {
    const local = new LocalMatch(guessing, start);
    local.timeOut();
    local.send({ type: 'Resign', seat: 1 });
    playOut(local);
    const line = readLine(writeLine({ ...start, actions: actionsOf(local.entries) }));
    expect(line && playLine(guessing, line).entries).toEqual(local.entries);
  });

  it('names the action that is refused', () => {
    expect(() => playLine(guessing, { ...start, actions: [{ seat: 0, action: { type: 'Fly' } }] })).toThrow(
      /^Action 1, .*"Fly".* is refused: type/,
    );
  });

  it('tells a damaged or newer file from one of another format', () => {
    const text = writeLine({ ...start, actions: [] });
    expect(readLine('{"format":"rollbook-record"}\n{}')).toBeNull();
    expect(() => readLine(text.replace('"seats":2', '"seats":0'))).toThrow('seats: Too small');
    expect(() => readLine(text.replace('"formatVersion":1', '"formatVersion":2'))).toThrow('newer Rollbook');
  });
});
