import { logIn, PASSWORD, register, registerMany, RESIGN, startMatch, startNode, until } from '@rollbook/harness';

const BAN = `mutation ($id: ID!, $until: DateTime) { banAccount(accountId: $id, reason: "Spam.", until: $until) { id } }`;

describe('an admin', () => {
  let node, admin;
  beforeAll(async () => {
    node = await startNode();
    admin = await logIn(node);
  });

  it("reads a live match's log as a spectator, and all of it afterwards", async () => {
    const players = await registerMany(node, 2);
    const { id } = await startMatch(players, { options: { missions: true } });
    const missions = async () =>
      (await admin.ask(`{ admin { events(stream: "match-${id}") { type data } } }`)).events
        .filter(({ type }) => type === 'conquest.MissionDealt')
        .map(({ data }) => data.mission);

    expect(await missions()).toEqual([null, null]);
    await players[0].ask(RESIGN, { id });
    expect(await missions()).toEqual([expect.any(Object), expect.any(Object)]);
    expect(await missions()).not.toContain(null);
  });

  it('pages through the log by position', async () => {
    const { events } = await admin.ask('{ admin { events(after: 3, first: 2) { position } } }');
    expect(events).toEqual([{ position: 4 }, { position: 5 }]);
  });

  it('rebuilds a projection, which is audited', async () => {
    await admin.ask('mutation { rebuildProjection(name: "lobbies") { name } }');
    await until(async () =>
      (await admin.ask('{ admin { projections { rebuilding } } }')).projections.every(
        ({ rebuilding }) => rebuilding === null,
      ),
    );
    const { events } = await admin.ask(`{ admin { events(stream: "audit-${admin.id}") { data } } }`);
    expect(events.at(-1).data).toMatchObject({ action: 'RebuildProjection', subject: 'lobbies' });
    expect((await admin.fail('mutation { rebuildProjection(name: "nothing") { name } }')).code).toBe('NOT_FOUND');
  });

  it('bans a player until a time, from its tokens and from logging in, but no admin', async () => {
    const player = await register(node);
    const credentials = { email: player.account.email, password: PASSWORD };
    expect((await admin.fail(BAN, { id: admin.id })).code).toBe('REFUSED');
    expect((await admin.fail(BAN, { id: player.id, until: '2001-01-01T00:00:00Z' })).code).toBe('BAD_USER_INPUT');
    await admin.ask(BAN, { id: player.id, until: new Date(node.clock.now() + 3_600_000).toISOString() });

    expect((await player.fail('{ me { id } }')).message).toMatch(/banned until .*: Spam\./);
    await expect(logIn(node, credentials)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    node.clock.advance(3_600_000);
    expect((await logIn(node, credentials)).id).toBe(player.id);
  });
});
