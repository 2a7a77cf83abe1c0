import { defineGame } from 'rollbook/engine';
import flawed from '../../../tools/harness/src/flawed-game';
import { guarded, mapNow, runSoon } from './index';

/** Its `render` returns its argument, or never. */
function slowGame() {
  const calls = { hangs: 0 };
  function render(view) {
    if (view === 'hang') for (calls.hangs++; ;);
    return view;
  }
  return { game: guarded(defineGame({ ...flawed, render })), calls };
}

const outcomeOf = (promise) => promise.catch(({ message }) => message);
const OVERRAN = 'The game "flawed" has a fault: render did not return in time.';

describe('the time limit', () => {
  it('fails only the job that overruns, among those that share a run', async () => {
    const { game } = slowGame();
    const answers = ['before', 'hang', 'after'].map((view) => outcomeOf(runSoon(game, () => game.render(view))));
    expect(await Promise.all(answers)).toEqual(['before', OVERRAN, 'after']);
  });

  it('makes a game that overruns again rest, while other games and its own other parts go on', async () => {
    const [{ game, calls }, other] = [slowGame(), slowGame()];
    expect(() => game.render('hang')).toThrow(OVERRAN);
    const repeats = Array.from({ length: 50 }, () => 'hang');
    const failures = mapNow(repeats, (view) => {
      try {
        return game.render(view);
      } catch ({ message }) {
        return message;
      }
    });
    expect(failures).toEqual(repeats.map(() => OVERRAN));
    expect(calls.hangs).toBeLessThan(10);
    expect(game.legalActions({ offered: 'none' })).toHaveLength(1);

    const order = [];
    const jobs = [game, other.game].map((each) => runSoon(each, () => each.render('')).then(() => order.push(each)));
    await Promise.all(jobs);
    expect(order.indexOf(other.game)).toBe(0);
  });

  it("leaves the system's chance and time as they were", () => {
    const before = [Math.random, Date, Date.now];
    const game = guarded(flawed);
    expect(() => game.decide({}, { type: 'Move', flaw: 'random' })).toThrow('Math.random');
    expect([Math.random, Date, Date.now]).toEqual(before);
  });
});
