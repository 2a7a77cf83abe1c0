import { gather, readLobby, register, startNode } from '@rollbook/harness';
import { ENTER, inboxSettlesAt, playAs } from '../player.fixture';

it('shows an invitation as it comes, and accepts it from the inbox', async () => {
  const node = await startNode();
  const [ann, bob] = [await register(node, { name: 'Ann' }), await register(node, { name: 'Bob' })];
  const invite = async (game) => {
    const { id } = await gather([bob], { game, password: 'sesame' });
    return bob.ask(`mutation { invite(lobbyId: "${id}", accountId: "${ann.id}") { id } }`);
  };
  await invite('conquest');
  await inboxSettlesAt(1, node, ann);
  const player = playAs(ann);
  await player.sees('N inbox (1)');

  const { id } = await invite('shelfie');

  await player.sees('* Bob invites you to play Shelfie.');
  player.press('n');
  await player.sees(/Bob invites you to play Shelfie[^]*Bob invites you to play Conquest[^]*Enter accepts/);
  await inboxSettlesAt(0, node, ann);
  player.press(ENTER);
  await player.sees('R ready');
  expect((await readLobby(ann, id)).seats).toHaveLength(2);
  await player.quit();
});
