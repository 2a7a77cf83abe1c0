import { ADMIN, gather, logIn, PASSWORD, playAsGuest, quickestWay } from '@rollbook/harness';
import { readLobby, register, startMailServer, startMatch, startNode, stranger, until } from '@rollbook/harness';
import { apiTokenOf, dumpOf, ME, mutation, rowsIn } from '../accounts.fixture';

describe("one's own data", () => {
  let node;
  beforeAll(async () => {
    // It stays down, so that mail stays queued.
    const smtp = await startMailServer();
    smtp.stop();
    node = await startNode({ ...(await quickestWay.create()), ...smtp.env });
  });

  const download = ({ token }) =>
    fetch(`${node.url}/account/export`, { headers: token && { authorization: `Bearer ${token}` } });
  const say = (lobbyId, text) => mutation('sendMessage', { lobbyId, text }, '{ id }');

  it("is downloaded whole, over several pages, with nothing of others' and no secret", async () => {
    const [player, rival] = [await register(node), await register(node)];
    const match = await startMatch([player, rival]);
    await player.ask(say(match.lobby, 'My "own" words'));
    await rival.ask(say(match.lobby, 'Words of a rival'));
    await rowsIn(
      node,
      `insert into texts select 'line' || n, '${player.id}', 'Line ' || n from generate_series(1, 1100) n`,
    );

    const response = await download(player);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'cache-control': 'no-store',
      'transfer-encoding': 'chunked',
    });
    const text = await response.text();
    const data = JSON.parse(text);
    expect(data).toMatchObject({
      account: player.account,
      matches: [{ id: match.id }],
      highScores: [],
      characters: [],
    });
    expect(data.history[0]).toMatchObject({ type: 'AccountRegistered', at: data.account.registeredAt });
    expect(new Set(data.texts.map(({ id }) => id)).size).toBe(1103);
    expect(data.texts.map((row) => row.text)).toContain('My "own" words');
    for (const other of ['Words of a rival', rival.account.email, player.token, 'argon2'])
      expect(text).not.toContain(other);
    expect((await download(stranger(node))).status).toBe(401);
  });

  it('is erased with the password, never by an API token, and with its seat and its queued mail', async () => {
    const player = await register(node, { name: 'Zebedee', email: 'zebedee@example.test' });
    const host = await register(node);
    const lobby = await gather([host, player]);
    await player.ask(say(lobby.id, 'I am Zebedee'));
    const erase = (password) => mutation('eraseMe', { password });
    const queued = () => rowsIn(node, `select from outbox where account = '${player.id}'`);
    expect((await player.fail(erase(null))).reason).toBe('PASSWORD_NEEDED');
    expect((await player.fail(erase('a wrong guess'))).reason).toBe('WRONG_PASSWORD');
    expect((await (await apiTokenOf(player)).fail(erase(PASSWORD))).code).toBe('FORBIDDEN');
    expect(await queued()).toHaveLength(1);

    expect(await player.ask(erase(PASSWORD))).toBe(true);
    expect((await player.fail(ME)).code).toBe('UNAUTHENTICATED');
    expect(await queued()).toEqual([]);
    expect(await dumpOf(node)).not.toMatch(/zebedee/i);
    node.clock.advance(2000);
    await until(async () => (await readLobby(host, lobby.id)).seats.length === 1);
  });

  it('is erased by a guest with its sign-in alone', async () => {
    for (const guest of [await playAsGuest(node), await register(node, { email: 'k@guest.invalid' })]) {
      expect((await (await apiTokenOf(guest)).fail(mutation('eraseMe'))).code).toBe('FORBIDDEN');
      expect(await guest.ask(mutation('eraseMe'))).toBe(true);
      expect(await stranger(node).ask(`{ player(id: "${guest.id}") { name } }`)).toEqual({ name: 'Erased player' });
    }
  });

  it('is not erased by the last admin, also when two try at once', async () => {
    const [first, second] = [await logIn(node), await register(node, { password: ADMIN.password })];
    await first.ask(mutation('grantAdmin', { accountId: second.id }, '{ id }'));
    const answers = await Promise.all(
      [first, second].map((admin) => admin.send(mutation('eraseMe', { password: ADMIN.password }))),
    );
    expect(answers.map(({ errors }) => errors?.[0].extensions.reason).sort()).toEqual(['LAST_ADMIN', undefined]);
  });
});
