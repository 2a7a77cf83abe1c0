import {
  ADD_BOT,
  CREATE_LOBBY,
  gather,
  JOIN,
  LOBBY,
  readLobby,
  readMatch,
  registerMany,
  RESIGN,
} from '@rollbook/harness';
import { SET_READY, START, startMatch, startNode, stayUpFor, stranger, until } from '@rollbook/harness';

const LEAVE = `mutation ($id: ID!) { leaveLobby(lobbyId: $id) { ${LOBBY} } }`;
const KICK = `mutation ($id: ID!, $account: ID!) { kickPlayer(lobbyId: $id, accountId: $account) { ${LOBBY} } }`;
const REMOVE_BOT = `mutation ($id: ID!, $seat: Int) { removeBot(lobbyId: $id, seat: $seat) { ${LOBBY} } }`;
const LIST = `query ($game: ID) { lobbies(game: $game, first: 100) { nodes { id private } } }`;

const seatedIn = ({ seats }) => seats.map(({ account }) => account?.id ?? 'bot');

describe('a lobby', () => {
  let node, host, guest, third;
  beforeAll(async () => {
    node = await startNode();
    [host, guest, third] = await registerMany(node, 3);
  });

  it('is listed, newest first, until it starts', async () => {
    const [open, locked] = [await gather([host, guest]), await gather([host], { password: 'sesame', game: 'shelfie' })];
    const list = async (game?) => (await stranger(node).ask(LIST, { game })).nodes;
    expect(await list()).toEqual([
      { id: locked.id, private: true },
      { id: open.id, private: false },
    ]);
    expect(await list('shelfie')).toEqual([{ id: locked.id, private: true }]);
    await host.ask(START, { id: open.id });
    expect(await list()).toEqual([{ id: locked.id, private: true }]);
    expect((await guest.ask('{ me { lobbies { nodes { id status } } } }')).lobbies.nodes).toEqual([
      { id: open.id, status: 'PLAYING' },
    ]);
  });

  it('is created once for one command id', async () => {
    const made = await Promise.all([1, 2, 3].map(() => host.ask(CREATE_LOBBY, { commandId: 'create' })));
    expect(new Set(made.map(({ id }) => id)).size).toBe(1);
    expect(await host.fail(CREATE_LOBBY, { commandId: 'create', seats: 3 })).toMatchObject({ code: 'CONFLICT' });
  });

  it.each([
    [{ game: 'chess' }, 'NOT_FOUND'],
    [{ game: 'crawler' }, 'REFUSED'],
    [{ seats: 1 }, 'BAD_USER_INPUT'],
    [{ seats: 5 }, 'BAD_USER_INPUT'],
    [{ seats: 'two' }, 'BAD_USER_INPUT'],
    [{ turnSeconds: 0 }, 'BAD_USER_INPUT'],
    [{ turnSeconds: 14 * 86_400 + 1 }, 'BAD_USER_INPUT'],
    [{ password: '' }, 'BAD_USER_INPUT'],
    [{ options: { rules: 'HOUSE' } }, 'BAD_USER_INPUT'],
    [{ options: { mission: true } }, 'BAD_USER_INPUT'],
    [{ options: { rules: 'ORIGINAL' }, rated: true }, 'REFUSED'],
  ])('is not created with %j', async (form, code) => {
    const head = await node.store.log.head();
    expect((await host.fail(CREATE_LOBBY, form)).code).toBe(code);
    expect(await node.store.log.head()).toBe(head);
  });

  it('with a password admits those who know it, and hides its match from the others', async () => {
    const { id } = await gather([host], { password: 'sesame' });
    for (const password of ['Sesame', null]) {
      expect(await guest.fail(JOIN, { id, password })).toMatchObject({ code: 'FORBIDDEN', reason: 'WRONG_PASSWORD' });
    }
    await guest.ask(JOIN, { id, password: 'sesame' });
    const match = await host.ask(START, { id });

    expect((await readLobby(third, id)).match).toBeNull();
    expect((await third.fail(`{ match(id: "${match.id}") { id } }`)).code).toBe('FORBIDDEN');
    const listed = async (visitor) =>
      (await visitor.ask(`{ player(id: "${host.id}") { matches { nodes { id } } } }`)).matches.nodes;
    expect(await listed(guest)).toContainEqual({ id: match.id });
    expect(await listed(third)).not.toContainEqual({ id: match.id });
  });

  it('seats nobody twice, and nobody past its seats', async () => {
    const { id } = await gather([host, guest], { seats: 2 });
    expect(seatedIn(await guest.ask(JOIN, { id }))).toEqual([host.id, guest.id]);
    expect((await third.fail(JOIN, { id })).reason).toBe('LOBBY_FULL');
    expect((await host.fail(ADD_BOT, { id })).reason).toBe('LOBBY_FULL');
    expect((await third.fail(JOIN, { id: 'unknown' })).code).toBe('NOT_FOUND');
  });

  it('passes the host’s role on, and closes when only bots are left', async () => {
    const { id } = await gather([host, guest], { bots: 1 });
    expect((await host.ask(LEAVE, { id })).host.id).toBe(guest.id);
    expect(await guest.ask(LEAVE, { id })).toMatchObject({ status: 'CLOSED', host: null });
    expect((await third.fail(JOIN, { id })).reason).toBe('LOBBY_CLOSED');
  });

  it('lets the host alone kick, seat bots and start', async () => {
    const { id } = await gather([host, guest], { bots: 2 });
    for (const mutation of [KICK, ADD_BOT, REMOVE_BOT, START]) {
      expect(await guest.fail(mutation, { id, account: host.id })).toMatchObject({
        code: 'FORBIDDEN',
        reason: 'NOT_HOST',
      });
    }
    expect((await third.fail(SET_READY, { id })).reason).toBe('NOT_SEATED');
    expect((await host.fail(REMOVE_BOT, { id, seat: 1 })).reason).toBe('NO_SUCH_BOT');
    expect(seatedIn(await host.ask(REMOVE_BOT, { id }))).toEqual([host.id, guest.id, 'bot']);
    expect(seatedIn(await host.ask(KICK, { id, account: guest.id }))).toEqual([host.id, 'bot']);
    expect((await guest.fail(JOIN, { id })).reason).toBe('KICKED');
  });

  it('does not start with one seat, and starts when a bot joins someone who is ready', async () => {
    const { id } = await gather([host]);
    expect((await host.fail(START, { id })).reason).toBe('TOO_FEW_PLAYERS');
    expect(await host.ask(SET_READY, { id })).toMatchObject({ match: null, startsAt: null });
    expect((await host.ask(ADD_BOT, { id })).match.status).toBe('ACTIVE');
    expect((await guest.fail(JOIN, { id })).reason).toBe('MATCH_IN_PROGRESS');
  });

  it('counts down from 30 s while some are ready, and tells its subscribers each change', async () => {
    const { id } = await gather([host, guest], { bots: 1 });
    const heard = stranger(node).subscribe(`subscription { lobbyUpdated(id: "${id}") { startsAt status } }`);
    await until(() => heard.values.length > 0);

    const before = node.clock.now();
    const { startsAt } = await guest.ask(SET_READY, { id });
    expect(Date.parse(startsAt) - 30_000).toBeGreaterThanOrEqual(before);
    expect(Date.parse(startsAt) - 30_000).toBeLessThanOrEqual(node.clock.now());
    await until(() => heard.values.at(-1).startsAt === startsAt);
    expect((await guest.ask(SET_READY, { id, ready: false })).startsAt).toBeNull();
    await until(() => heard.values.at(-1).startsAt === null);
  });

  it('starts by itself when the countdown ends', async () => {
    const { id } = await gather([host, guest], { countdownSeconds: 60 });
    expect((await guest.ask(SET_READY, { id })).match).toBeNull();
    await stayUpFor(60_000, node);
    expect((await until(async () => (await readLobby(host, id)).match)).status).toBe('ACTIVE');
  });

  it('tells the game who hosts and whose account is the oldest', async () => {
    const [younger] = await registerMany(node, 1);
    const { id } = await startMatch([younger, host], { bots: 1 });
    const [{ data }] = (await readMatch(host, id, 'events(first: 1) { data }')).events;
    expect(data.seats.map(({ host, seniority }) => [host, seniority])).toEqual([
      [true, 1],
      [false, 0],
      [false, 2],
    ]);
  });

  it('reopens after its match for a rematch, under a new secret', async () => {
    const { id, commitment } = await gather([host, guest]);
    const first = await host.ask(START, { id });
    await guest.ask(RESIGN, { id: first.id });
    const reopened = await host.ask(SET_READY, { id });
    const { match: second } = await guest.ask(SET_READY, { id });

    expect(reopened.seats.map(({ ready }) => ready)).toEqual([true, false]);
    expect((await readMatch(host, first.id, 'commitment')).commitment).toBe(commitment);
    expect((await readMatch(host, second.id, 'commitment')).commitment).toBe(reopened.commitment);
    expect(reopened.commitment).not.toBe(commitment);
    await host.ask(RESIGN, { id: second.id });
    await until(async () => (await readLobby(host, id)).status === 'OPEN');
  });

  it('closes after half an hour in which nothing happens, unless it is playing', async () => {
    const [idle, playing] = [await gather([host]), await startMatch([guest, third], { turnSeconds: 86_400 })];
    // The host stays connected, so that it is the lobby that idles and not its player who is away.
    await host.sendOverSocket('{ me { id } }');
    node.clock.advance(30 * 60_000);
    await until(async () => (await readLobby(host, idle.id)).status === 'CLOSED');
    expect(seatedIn(await readLobby(host, idle.id))).toEqual([host.id]);
    expect((await readLobby(host, playing.lobby)).status).toBe('PLAYING');
  });
});
