import { gather, JOIN, quickestWay, readLobby, registerMany, startNode, stranger } from '@rollbook/harness';

const BLOCK = 'mutation ($who: ID!) { blockPlayer(accountId: $who) { blocked } }';
const UNBLOCK = 'mutation ($who: ID!) { unblockPlayer(accountId: $who) { blocked } }';
const INVITE = 'mutation ($id: ID!, $who: ID!) { invite(lobbyId: $id, accountId: $who) { invited { id } } }';
const DECLINE = 'mutation ($id: ID!) { declineInvitation(lobbyId: $id) { playersHidden } }';
const WHISPER = 'mutation ($id: ID!, $who: ID) { sendMessage(lobbyId: $id, text: "Psst", to: $who) { text } }';
const QUEUE = 'mutation { joinQuickMatch(game: "shelfie") { status match { seats { account { id } } } } }';

let node, ann, bob, cat;
beforeAll(async () => {
  node = await startNode({ ...(await quickestWay.create()), ROLLBOOK_RATE_LIMITS: 'on' });
});
beforeEach(async () => {
  [ann, bob, cat] = await registerMany(node, 3);
});

describe('an invitation', () => {
  it('opens a private lobby to its invitee alone, and once', async () => {
    const { id } = await gather([ann], { password: 'a secret' });
    expect(await cat.fail(INVITE, { id, who: bob.id })).toMatchObject({ code: 'FORBIDDEN', reason: 'NOT_SEATED' });
    expect(await ann.ask(INVITE, { id, who: bob.id })).toEqual({ invited: [{ id: bob.id }] });
    expect(await ann.ask(INVITE, { id, who: bob.id })).toEqual({ invited: [{ id: bob.id }] });

    const seenBy = (visitor) => readLobby(visitor, id, 'host { id } invitedBy { id } invited { id } invitationKey');
    expect(await seenBy(bob)).toEqual({
      host: { id: ann.id },
      invitedBy: { id: ann.id },
      invited: [],
      invitationKey: null,
    });
    expect(await seenBy(cat)).toEqual({ host: null, invitedBy: null, invited: [], invitationKey: null });
    expect((await cat.fail(JOIN, { id })).reason).toBe('WRONG_PASSWORD');
    expect((await bob.ask(JOIN, { id })).seats).toHaveLength(2);

    await bob.ask('mutation ($id: ID!) { leaveLobby(lobbyId: $id) { id } }', { id });
    expect((await bob.fail(JOIN, { id })).reason).toBe('WRONG_PASSWORD');
  });

  it('that is declined opens nothing, and cannot be sent again', async () => {
    const { id } = await gather([ann], { password: 'a secret' });
    await ann.ask(INVITE, { id, who: bob.id });

    expect(await bob.ask(DECLINE, { id })).toEqual({ playersHidden: true });

    expect(await readLobby(ann, id, 'invited { id } declined { id }')).toEqual({
      invited: [],
      declined: [{ id: bob.id }],
    });
    expect((await bob.fail(JOIN, { id })).reason).toBe('WRONG_PASSWORD');
    expect((await ann.fail(INVITE, { id, who: bob.id })).reason).toBe('DECLINED');
  });

  it('can be sent 30 times in 10 minutes, not counting refusals', async () => {
    const { id } = await gather([ann]);
    await ann.fail(INVITE, { id, who: ann.id });
    for (let sent = 0; sent < 30; sent++) await ann.ask(INVITE, { id, who: bob.id });
    expect((await ann.fail(INVITE, { id, who: cat.id })).code).toBe('RATE_LIMITED');
  });

  it('is refused for one who could not take a seat', async () => {
    const { id } = await gather([ann, bob], { seats: 3 });
    await ann.ask('mutation ($id: ID!, $who: ID!) { kickPlayer(lobbyId: $id, accountId: $who) { id } }', {
      id,
      who: bob.id,
    });
    expect((await ann.fail(INVITE, { id, who: ann.id })).reason).toBe('ALREADY_SEATED');
    expect((await ann.fail(INVITE, { id, who: bob.id })).reason).toBe('WAS_KICKED');
    expect((await ann.fail(INVITE, { id, who: 'no\0body' })).code).toBe('NOT_FOUND');
    const full = await gather([ann, bob], { seats: 2 });
    expect((await ann.fail(INVITE, { id: full.id, who: cat.id })).reason).toBe('LOBBY_FULL');
  });
});

describe('a blocked player', () => {
  beforeEach(async () => {
    expect(await ann.ask(BLOCK, { who: bob.id })).toEqual({ blocked: true });
  });

  it('is listed for the one who blocked, and for nobody else', async () => {
    await ann.ask(BLOCK, { who: bob.id });
    await ann.ask(BLOCK, { who: cat.id });
    const LIST = `query ($after: String) { player(id: "${ann.id}") {
      blocked blockedPlayers(first: 1, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } } } }`;
    const first = (await ann.ask(LIST)).blockedPlayers;
    const second = (await ann.ask(LIST, { after: first.pageInfo.endCursor })).blockedPlayers;
    expect([first.nodes, second.nodes, second.pageInfo.hasNextPage]).toEqual([
      [{ id: cat.id }],
      [{ id: bob.id }],
      false,
    ]);
    for (const other of [bob, stranger(node)]) {
      expect(await other.ask(LIST)).toEqual({ blocked: false, blockedPlayers: null });
    }
    expect((await ann.fail(BLOCK, { who: ann.id })).reason).toBe('CANNOT_BLOCK_YOURSELF');
    expect((await ann.fail(BLOCK, { who: 'no\0body' })).code).toBe('NOT_FOUND');
  });

  it('cannot invite or whisper until the block is lifted', async () => {
    const [own, shared] = [await gather([bob]), await gather([ann, bob])];
    expect((await bob.fail(INVITE, { id: own.id, who: ann.id })).reason).toBe('BLOCKED');
    expect((await bob.fail(WHISPER, { id: shared.id, who: ann.id })).reason).toBe('BLOCKED');
    expect(await bob.ask(WHISPER, { id: shared.id })).toEqual({ text: 'Psst' });

    expect(await ann.ask(UNBLOCK, { who: bob.id })).toEqual({ blocked: false });

    expect(await bob.ask(INVITE, { id: own.id, who: ann.id })).toEqual({ invited: [{ id: ann.id }] });
    expect(await bob.ask(WHISPER, { id: shared.id, who: ann.id })).toEqual({ text: 'Psst' });
  });

  it('is passed over in a quick match', async () => {
    await bob.ask(QUEUE);
    expect((await ann.ask(QUEUE)).status).toBe('WAITING');
    expect((await cat.ask(QUEUE)).match.seats.map(({ account }) => account.id)).toEqual([bob.id, cat.id]);
  });
});
