import { gather, JOIN, LOBBY, logIn, playOnce, readLobby, readMatch, registerMany, RESIGN } from '@rollbook/harness';
import { SET_READY, START, startMatch, startNode, stayUpFor, until } from '@rollbook/harness';

const REMATCH = `mutation ($id: ID!) { rematch(lobbyId: $id) { ${LOBBY} } }`;
const LEAVE = 'mutation ($id: ID!) { leaveLobby(lobbyId: $id) { status } }';
const QUEUE = 'mutation { joinQuickMatch(game: "shelfie") { status } }';
const MINUTE_MS = 60_000;

const seatsIn = ({ seats }) => seats.map(({ account, ready }) => [account?.id ?? 'bot', ready]);

let node, ann, bob, cat;
beforeAll(async () => (node = await startNode()));
beforeEach(async () => ([ann, bob, cat] = await registerMany(node, 3)));

async function playedOut(players, form = {}) {
  const match = await startMatch(players, form);
  await players.at(-1).ask(RESIGN, { id: match.id });
  return { id: match.lobby, match: match.id };
}

describe('a rated match', () => {
  it('starts only when every player is ready, whatever the host does', async () => {
    const { id } = await gather([ann, bob, cat], { rated: true });
    expect((await bob.ask(SET_READY, { id })).startsAt).toBeNull();
    expect(await ann.fail(START, { id })).toMatchObject({ code: 'REFUSED', reason: 'NOT_ALL_READY' });
    await cat.ask(SET_READY, { id });
    expect((await ann.ask(START, { id })).status).toBe('ACTIVE');
  });

  it('needs a new yes for a rematch, however long the offer stands', async () => {
    const { id, match } = await playedOut([ann, bob], { rated: true, countdownSeconds: 1 });
    expect((await ann.fail(START, { id })).reason).toBe('NOT_ALL_READY');
    await ann.ask(REMATCH, { id });
    await stayUpFor(MINUTE_MS, node);
    const offer = await ann.ask(SET_READY, { id });

    expect(offer).toMatchObject({ status: 'OPEN', startsAt: null, match: { id: match } });
    expect(seatsIn(offer)).toEqual([
      [ann.id, true],
      [bob.id, false],
    ]);
    expect((await bob.ask(REMATCH, { id })).match.status).toBe('ACTIVE');
  });

  it('that a player never moves in changes no rating, and from the second makes that player wait', async () => {
    async function stayAway() {
      const { id, toAct } = await startMatch([ann, bob], { game: 'shelfie', rated: true, turnSeconds: 30 });
      if (toAct[0] === 0) await playOnce(ann, id);
      await stayUpFor(33_000, node);
      await until(async () => (await readMatch(ann, id)).status === 'ABORTED');
      return (await readMatch(ann, id, 'lobby { id }')).lobby;
    }
    await stayAway();
    const { id } = await stayAway();

    for (const player of [ann, bob]) expect(await player.ask('{ me { ratings { rating } } }')).toEqual({ ratings: [] });
    for (const mutation of [QUEUE, REMATCH, SET_READY]) {
      expect(await bob.fail(mutation, { id })).toMatchObject({
        reason: 'TOO_MANY_NO_SHOWS',
        message: expect.stringMatching(/no first move in 2 rated matches.*next in 5 minutes/),
      });
    }
    expect((await ann.ask(REMATCH, { id })).status).toBe('OPEN');
    expect((await startMatch([bob], { bots: 1 })).status).toBe('ACTIVE');
    await stayUpFor(5 * MINUTE_MS, node);
    expect((await bob.ask(QUEUE)).status).toBe('WAITING');
  });
});

describe('a rematch', () => {
  it('opens a lobby that all have left, for its players alone', async () => {
    const { id } = await playedOut([ann, bob], { password: 'sesame' });
    await ann.ask(LEAVE, { id });
    expect(await bob.ask(LEAVE, { id })).toEqual({ status: 'CLOSED' });
    expect(await cat.fail(REMATCH, { id })).toMatchObject({ code: 'FORBIDDEN', reason: 'NEVER_PLAYED' });

    expect(await bob.ask(REMATCH, { id })).toMatchObject({ status: 'OPEN', private: true, host: { id: bob.id } });
    expect((await cat.fail(JOIN, { id })).reason).toBe('WRONG_PASSWORD');
    expect((await ann.ask(REMATCH, { id })).match.status).toBe('ACTIVE');
  });

  it('in a lobby that closed while idle does not take along those who were still seated', async () => {
    const { id } = await playedOut([ann, bob]);
    await Promise.all([ann, bob].map((player) => player.sendOverSocket('{ me { id } }')));
    await until(async () => (await readLobby(ann, id)).status === 'OPEN');
    await stayUpFor(30 * MINUTE_MS, node);
    await until(async () => (await readLobby(ann, id)).status === 'CLOSED');

    expect(seatsIn(await bob.ask(REMATCH, { id }))).toEqual([[bob.id, true]]);
  });

  it('is not for one who was kicked, or in a lobby that an admin closed', async () => {
    const { id } = await playedOut([ann, bob]);
    await ann.ask(`mutation { kickPlayer(lobbyId: "${id}", accountId: "${bob.id}") { id } }`);
    expect((await bob.fail(REMATCH, { id })).reason).toBe('KICKED');
    await (await logIn(node)).ask(`mutation { closeLobby(lobbyId: "${id}", reason: "Spam") { id } }`);
    expect((await ann.fail(REMATCH, { id })).reason).toBe('LOBBY_CLOSED');
  });

  it('against bots alone is not among the lobbies that wait', async () => {
    const [fresh, people, bots] = [
      await gather([ann], { bots: 1 }),
      await playedOut([ann, bob]),
      await playedOut([ann], { bots: 1 }),
    ];
    for (const { id } of [people, bots]) await until(async () => (await readLobby(ann, id)).status === 'OPEN');
    const { lobbies } = await ann.ask('{ me { lobbies(waiting: true) { nodes { id } } } }');
    expect(lobbies.nodes).toEqual([{ id: people.id }, { id: fresh.id }]);
    expect((await ann.ask(REMATCH, { id: bots.id })).match.status).toBe('ACTIVE');
  });
});
