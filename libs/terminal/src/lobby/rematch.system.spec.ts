import { readLobby, register, RESIGN, SET_READY, startMatch, startNode, until } from '@rollbook/harness';
import { inboxSettlesAt, playAs } from '../player.fixture';

it('shows the offer of a rated rematch, and takes it up after the lobby has closed', async () => {
  const node = await startNode();
  const [ann, bob] = [await register(node, { name: 'Ann' }), await register(node, { name: 'Bob' })];
  const { id, lobby } = await startMatch([ann, bob], { game: 'shelfie', rated: true, password: 'sesame' });
  const player = playAs(ann);
  await player.choose('Shelfie .*Ann, Bob');
  await player.sees('X leave');
  await bob.ask(RESIGN, { id });
  await bob.ask(SET_READY, { id: lobby });
  await player.sees('Bob offers a rematch');
  await inboxSettlesAt(0, node, ann);

  for (const leaver of [ann, bob]) await leaver.ask(`mutation { leaveLobby(lobbyId: "${lobby}") { id } }`);
  player.press('r');
  await player.sees(/This lobby has closed[^]*R rematch/);
  player.press('r');
  await player.sees('R not ready');
  await bob.ask(`mutation { rematch(lobbyId: "${lobby}") { id } }`);
  await until(async () => (await readLobby(ann, lobby)).match.id !== id);
  await player.sees('X leave');
  await player.quit();
});
