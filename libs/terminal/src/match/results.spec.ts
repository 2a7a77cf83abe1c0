import { registerMany, RESIGN, startMatch, startNode } from '@rollbook/harness';
import { playAs } from '../player.fixture';

it('tells a player who is out so, with a way to play again, and then that the match was forfeited', async () => {
  const players = await registerMany(await startNode(), 3);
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
