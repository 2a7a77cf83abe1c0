import {
  gather,
  JOIN,
  logIn,
  readLobby,
  registerMany,
  RESIGN,
  START,
  startNode,
  stranger,
  until,
} from '@rollbook/harness';

const PLAYERS = 'playersHidden invitationKey host { id name } seats { account { id name } presence { accountId } }';
const NOBODY = { account: null, presence: null };
const HIDDEN = { playersHidden: true, invitationKey: null, host: null, seats: [NOBODY, NOBODY] };
const FOLLOW = `subscription ($id: ID!) { lobbyUpdated(id: $id) { ${PLAYERS} } }`;
const PRESENCE = 'subscription ($id: ID!) { presenceUpdated(lobbyId: $id) { accountId } }';
const LEAVE = `mutation ($id: ID!) { leaveLobby(lobbyId: $id) { ${PLAYERS} } }`;
const KICK = 'mutation ($id: ID!, $account: ID!) { kickPlayer(lobbyId: $id, accountId: $account) { id } }';

describe('a private lobby', () => {
  let node, host, guest, outsider, latecomer;
  beforeAll(async () => {
    node = await startNode();
    [host, guest, outsider, latecomer] = await registerMany(node, 4);
  });

  it('shows outsiders how many sit in it, and never who', async () => {
    const { id } = await gather([host, guest], { password: 'sesame' });
    for (const visitor of [stranger(node), outsider]) {
      expect(await readLobby(visitor, id, PLAYERS)).toEqual(HIDDEN);
      expect((await visitor.ask(`{ lobbies { nodes { ${PLAYERS} } } }`)).nodes).toEqual([HIDDEN]);
      const [lobby, presence] = [visitor.subscribe(FOLLOW, { id }), visitor.subscribe(PRESENCE, { id })];
      expect(await until(() => lobby.values[0])).toEqual(HIDDEN);
      expect((await until(() => presence.errors[0])).code).toBe('FORBIDDEN');
    }
    for (const visitor of [guest, await logIn(node)]) {
      expect(await readLobby(visitor, id, PLAYERS)).toMatchObject({
        playersHidden: false,
        host: { id: host.id },
        seats: [{ presence: { accountId: host.id } }, { account: { id: guest.id } }],
      });
    }
  });

  it.each([
    ['is kicked', (id) => host.ask(KICK, { id, account: guest.id })],
    ['leaves', (id) => guest.ask(LEAVE, { id })],
  ])('tells a subscriber who %s nothing of those who come later', async (_, depart) => {
    const { id } = await gather([host, guest], { password: 'sesame' });
    const [lobby, presence] = [guest.subscribe(FOLLOW, { id }), guest.subscribe(PRESENCE, { id })];
    const hosts = host.subscribe(PRESENCE, { id });
    await until(() => lobby.values[0] && presence.values[0]);

    await depart(id);
    await latecomer.ask(JOIN, { id, password: 'sesame' });

    await until(() => JSON.stringify(hosts.values).includes(latecomer.id));
    await until(() => lobby.values.length > 1 && lobby.values.at(-1).seats.length === 2);
    await guest.sendOverSocket('{ me { id } }');
    expect(lobby.values.at(-1)).toEqual(HIDDEN);
    expect(JSON.stringify([lobby.values, presence.values])).not.toContain(latecomer.id);
  });

  it('gives its players a key for invitations, which opens no other lobby', async () => {
    const [one, other] = [await gather([host], { password: 'sesame' }), await gather([host], { password: 'sesame' })];
    const { invitationKey: password } = await readLobby(host, one.id, 'invitationKey');
    expect((await guest.fail(JOIN, { id: other.id, password })).reason).toBe('WRONG_PASSWORD');
    expect((await guest.ask(JOIN, { id: one.id, password })).seats).toHaveLength(2);
    expect(await readLobby(host, (await gather([host])).id, 'invitationKey')).toEqual({ invitationKey: null });
  });

  it('lets those who have played in it come back with no password', async () => {
    const { id } = await gather([host, guest], { password: 'sesame' });
    const match = await host.ask(START, { id });
    await guest.ask(RESIGN, { id: match.id });
    await guest.ask(LEAVE, { id });
    await latecomer.ask(JOIN, { id, password: 'sesame' });
    expect((await guest.ask(`{ match(id: "${match.id}") { lobby { ${PLAYERS} } } }`)).lobby).toEqual(HIDDEN);
    await latecomer.ask(LEAVE, { id });

    expect((await latecomer.fail(JOIN, { id })).reason).toBe('WRONG_PASSWORD');
    expect((await guest.ask(JOIN, { id })).seats).toHaveLength(2);
  });
});
