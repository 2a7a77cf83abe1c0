import { readMatch, registerMany, RESIGN, startMatch, startNode } from '@rollbook/harness';
import { playAs } from '../player.fixture';

/** From the signal on, the client's clock leaps ahead, so that its 30 seconds of retries soon pass. */
const HURRY = `process.on('SIGUSR2', () => {
  const { now } = Date;
  let ahead = 0;
  Date.now = () => now() + ahead;
  setInterval(() => (ahead += 30_000), 250).unref();
});`;

let node;
beforeAll(async () => (node = await startNode()));

it('tells a player who is out so, with a way to play again, and then that the match was forfeited', async () => {
  const players = await registerMany(node, 3);
  const { id } = await startMatch(players);
  const player = playAs(players[0]);
  await player.choose('Conquest +\\d+ \\w');
  await player.sees('in reserve');

  await players[0].ask(RESIGN, { id });
  await player.sees(/You are out[^]*R play again/);
  expect(player.screen).not.toContain('in reserve');

  await players[1].ask(RESIGN, { id });
  await player.sees(/You forfeited: resignation[^]*2\..* forfeited[^]*2\..* forfeited/);
  await player.quit();
});

it('says what became of a move that got no answer, once the server is back', async () => {
  const [visitor, rival] = await registerMany(node, 2);
  const { id, version } = await startMatch([visitor, rival]);
  const player = playAs(visitor, { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(HURRY)}` });
  await player.choose('Conquest +\\d+ \\w');
  await player.sees('in reserve');
  await node.stop();
  player.signal('SIGUSR2');
  await player.sees('Reconnecting…');
  player.press('p');
  await player.sees('The server did not answer.');

  node = await startNode({ ...node.env, PORT: new URL(node.url).port });
  await player.sees('The server is back. Your move was not played.');
  expect((await readMatch(visitor, id)).version).toBe(version);
  await player.quit();
});
