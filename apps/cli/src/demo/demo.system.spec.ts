import { catalog } from '@rollbook/catalog';
import { describeWith, postgres, queryOnce, runRollbook, spawnNode, until } from '@rollbook/harness';

describeWith(postgres.needs, 'rollbook serve --demo', () => {
  it('plays every game and an arena, chats and trades, then tidies up and leaves a sound store', async () => {
    const env = { ...(await postgres.create()), ROLLBOOK_BOT_DELAY_MS: '0' };
    const node = await spawnNode(env, ['--demo']);
    const ask = (text) => queryOnce(env.DATABASE_URL, text);
    const wanted = [
      ...catalog.map(({ id }) => `type like '${id}.%' and cause #>> '{command,by}' = 'PLAYER'`),
      `cause #>> '{command,by}' = 'PLAYER' and stream in (
        select 'match-' || (data ->> 'match') from events where type = 'TournamentMatchBegan')`,
      `type = 'MessageSent'`,
      `type = 'dungeon.ItemSold'`,
    ];
    for (const what of wanted) await until(async () => (await ask(`select from events where ${what} limit 1`)).length);

    const { code, stderr } = await node.kill('SIGINT');

    expect([code, stderr.split('\n').filter((line) => line && !line.includes('"level":"info"'))]).toEqual([0, []]);
    const unended = await ask(`
      select stream from events where type in ('MatchStarted', 'LobbyOpened') and data ->> 'game' is distinct from 'dungeon'
      except select stream from events where type in ('MatchEnded', 'LobbyClosed')`);
    expect(unended).toEqual([]);
    expect(await runRollbook(['check'], { env }).ended).toMatchObject({ code: 0, stderr: '' });
  });
});
