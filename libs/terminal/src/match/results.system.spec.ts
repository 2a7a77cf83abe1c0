import { readMatch, registerMany, RESIGN, startMatch, startNode, unreliableRoute } from '@rollbook/harness';
import { playAs, running } from '../player.fixture';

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
  const { id, version, lobby } = await startMatch([visitor, rival]);
  await rival.ask(`mutation { sendMessage(lobbyId: "${lobby}", text: "Good luck") { id } }`);
  const route = await unreliableRoute(node);
  const player = playAs(visitor.at(route), running(HURRY));
  await player.choose('Conquest +\\d+ \\w');
  await player.sees('in reserve');
  // The chat is the last thing that the screen asks for. A request that was cut off would show an error of its own.
  await player.sees('Good luck');
  route.down = true;
  route.cut();
  await player.sees('Reconnecting…');
  player.signal('SIGUSR2');
  player.press('p');
  await player.sees('The server did not answer.');

  route.down = false;
  await player.sees('The server is back. Your move was not played.');
  expect((await readMatch(visitor, id)).version).toBe(version);
  await player.quit();
});
