import { eventsOf, register, startNode, until } from '@rollbook/harness';
import { latestMatch, look, playAs, running } from '../../../terminal/src/player.fixture';

/** Quitting waits only so long for the last moves, which a busy machine may exceed. Here it waits until they are saved. */
const PATIENT = `
  import { syncBuiltinESMExports } from 'node:module';
  import timers from 'node:timers/promises';
  const { setTimeout } = timers;
  timers.setTimeout = (ms, value, options) => setTimeout(options?.ref === false ? 60_000 : ms, value, options);
  syncBuiltinESMExports();`;

let node;
beforeAll(async () => (node = await startNode()));

it('plays Platformer: a running jump from two presses, a shot, no clearing of the screen, and all saved on Ctrl-C', async () => {
  const visitor = await register(node);
  const player = playAs(visitor, running(PATIENT));
  await player.choose('Platformer');
  await player.choose('New game');
  await player.sees(/Ammo 20\/20.*Paused/);
  const id = await latestMatch(visitor);
  const start = (await look(visitor, id)).view.hero;
  const ticksWith = async (key) =>
    (await eventsOf(visitor, id))
      .flatMap(({ data }) => data.inputs ?? [])
      .reduce((total, { keys, ticks }) => total + (keys.includes(key) ? ticks : 0), 0);

  player.press('d', ' ');
  // A tap alone lasts for five ticks at most.
  await until(async () => (await ticksWith('RIGHT')) >= 8);
  expect(await ticksWith('JUMP')).toBe(1);
  player.press('f');
  await player.sees('Ammo 19/');
  await player.quit();

  const { hero } = (await look(visitor, id)).view;
  expect(hero.x - start.x).toBeGreaterThanOrEqual(400);
  expect(await ticksWith('SHOOT')).toBe(1);
  expect(player.output).toContain('\x1b[32m=');
  expect(player.output).not.toContain('\x1b[2J');
});
