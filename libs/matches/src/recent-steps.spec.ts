import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { RecentSteps } from './recent-steps';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

beforeEach(() => {
  // The cache holds on to the real `performance`, so its method is replaced, and not the global.
  jest.useFakeTimers({ doNotFake: ['performance', 'setImmediate', 'nextTick'] });
  jest.spyOn(performance, 'now').mockImplementation(() => jest.now());
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

function play(steps: RecentSteps, id: string) {
  const match = { terms: { id } };
  steps.add({ match, entries: [{}] }, new Map());
  return new WeakRef(match);
}

async function stillHeld(...matches: WeakRef<object>[]) {
  // A WeakRef keeps its target until the task that touched it is over.
  await setImmediate();
  collectGarbage();
  return matches.map((match) => match.deref() !== undefined);
}

it('holds only the last step of a match', async () => {
  const steps = new RecentSteps();
  const [first, second] = [play(steps, 'a'), play(steps, 'a')];
  expect(await stillHeld(first, second)).toEqual([false, true]);
  expect(steps.lastEntries(second.deref(), 1)).toHaveLength(1);
});

it('lets go of a match that nobody plays any more, though nobody asks for it', async () => {
  const steps = new RecentSteps();
  const ended = play(steps, 'ended');
  play(steps, 'live');
  jest.advanceTimersByTime(20_000);
  const live = play(steps, 'live');
  jest.advanceTimersByTime(20_000);
  expect(await stillHeld(ended, live)).toEqual([false, true]);
  expect(steps.lastEntries(live.deref(), 1)).toHaveLength(1);
});
