import { range } from 'rollbook/engine';
import { takebacksAfter } from './later-takebacks';

const TAKEBACK = { type: 'ActionsTakenBack' };
const ROLL = { cause: { rolls: [{ sides: 6, face: 1 }] } };

/** In a match of 40 events, whose pages of 10 each begin with the last two events of the page before. */
async function afterFirstPage(special) {
  const events = range(40).map((index) => ({ version: index + 1, ...special[index + 1] }));
  const found = await takebacksAfter(10, events.length, async (version) => events.slice(version - 3, version + 9));
  return found.map(({ version }) => version);
}

it.each([11, 20, 40])('finds a takeback at event %d once, and none of the page itself', async (version) => {
  expect(await afterFirstPage({ 10: TAKEBACK, [version]: TAKEBACK })).toEqual([version]);
});

it('reads no further than the next dice, whatever was rolled on the page itself', async () => {
  expect(await afterFirstPage({ 10: ROLL, 22: TAKEBACK, 25: ROLL, 35: TAKEBACK })).toEqual([22]);
});
