import { describeWith, embedded, gather, JOIN, logIn, playOn, postgres } from '@rollbook/harness';
import { readMatch, register, registerMany, RESIGN, runOutTheTurn, SET_READY, startMatch } from '@rollbook/harness';
import { openTournament, playOnce, TO_START_MS, startNode, stayUpFor, until } from '@rollbook/harness';
import { THE_SERVER } from '@rollbook/event-store';
import { sql } from 'kysely';
import { KEPT_FOR_AN_ACCOUNT } from './changes';
import { Housekeeping, KEPT_MS } from './housekeeping';
import { caughtUp, inboxOf, INVITE, MARK_SEEN, textsOf } from './inbox.fixture';
import { Notifier } from './notifier';

const WATCH = 'subscription { inboxUpdated { unseenCount unseen { kind } } }';
const REMATCH = 'mutation ($id: ID!) { rematch(lobbyId: $id) { id } }';
const DAY = 86_400;

let node, ann, bob;
const nameOf = ({ account }) => account.name;
const kindsOf = async (visitor) => (await inboxOf(node, visitor)).map(({ kind, seen }) => (seen ? `(${kind})` : kind));
const rowsOf = async (...visitors) =>
  (
    await sql`select kind from notifications where account = any(${visitors.map(({ id }) => id)})`.execute(
      node.store.sql,
    )
  ).rows;
const hears = (heard, ...kinds) =>
  until(
    () =>
      heard.values
        .at(-1)
        ?.unseen.map(({ kind }) => kind)
        .join() === kinds.join(),
  );

/** A match of Ann and Bob, with whoever moves first as `first`. Both have seen that it began. */
async function duel(form = {}) {
  const match = await startMatch([ann, bob], { game: 'shelfie', seats: 2, ...form });
  const started = (await inboxOf(node, bob)).filter(({ kind }) => kind === 'MATCH_STARTED');
  await bob.ask(MARK_SEEN, { ids: started.map(({ id }) => id) });
  const [first, second] = match.toAct[0] === 0 ? [ann, bob] : [bob, ann];
  const turnsOf = async (player) => (await kindsOf(player)).filter((kind) => !kind.includes('MATCH'));
  async function play(turns = 1) {
    for (let turn = 0; turn < turns; turn++) {
      const { toAct } = await readMatch(ann, match.id);
      await playOn([ann, bob], match.id, (now) => now.toAct[0] !== toAct[0]);
    }
  }
  return { ...match, first, second, play, turnsOf };
}

const notify = (player, count, notice = { text: 'Hello.', path: '/play/' }) =>
  node.store.execute({
    sender: THE_SERVER,
    locks: [],
    decide(unit) {
      for (let sent = 0; sent < count; sent++) node.app.get(Notifier).notify(unit, player.id, notice);
    },
  });

describe('a turn, on the embedded database', () => {
  beforeAll(async () => {
    node = await startNode(await embedded.create());
  });
  beforeEach(async () => {
    [ann, bob] = await registerMany(node, 2);
  });
  afterAll(() => node.stop());

  it('waits in the inbox of its player, and leaves no row once it is played', async () => {
    const { id, first, second, play, turnsOf } = await duel();
    expect([await turnsOf(first), await turnsOf(second)]).toEqual([['YOUR_TURN'], []]);

    await play(3);

    expect([await turnsOf(first), await turnsOf(second)]).toEqual([[], ['YOUR_TURN']]);
    expect((await inboxOf(node, second))[0]).toMatchObject({
      text: `It is your turn at Shelfie with ${nameOf(first)}.`,
      path: `/play/match/?id=${id}`,
      match: { id },
      lobby: null,
    });
    expect((await rowsOf(ann, bob)).map(({ kind }) => kind).sort()).toEqual(['MATCH_STARTED', 'YOUR_TURN']);
  });

  it('is unseen again when a fifth of its time is left, and passes on when that runs out', async () => {
    const { id, first, second, turnsOf } = await duel({ turnSeconds: DAY });
    expect(await first.ask(MARK_SEEN)).toBe(0);
    const heard = first.subscribe(WATCH);
    await hears(heard);

    await stayUpFor(0.79 * DAY * 1000, node);
    expect(await turnsOf(first)).toEqual(['(YOUR_TURN)']);
    await stayUpFor(0.01 * DAY * 1000, node);

    await hears(heard, 'TIME_LOW');
    expect((await textsOf(node, first))[0]).toBe(`Your time is nearly up at Shelfie with ${nameOf(second)}.`);
    expect(await first.ask(MARK_SEEN)).toBe(0);
    await runOutTheTurn(node, first, id);
    expect([await turnsOf(first), await turnsOf(second)]).toEqual([[], ['YOUR_TURN']]);
  });
});

describeWith(['PostgreSQL'], 'notifications', () => {
  let other, admin;
  beforeAll(async () => {
    node = await startNode(await postgres.create());
    other = await startNode(node.env, { role: 'api', clock: node.clock });
    admin = await logIn(node);
  });
  beforeEach(async () => {
    [ann, bob] = await registerMany(node, 2);
  });

  it('reach a subscriber on another node, who also learns what was seen on the first', async () => {
    const heard = bob.at(other).subscribe(WATCH);
    await hears(heard);
    const { id } = await gather([ann]);

    await ann.ask(INVITE, { id, who: bob.id });

    await hears(heard, 'INVITATION');
    const [invitation] = await inboxOf(node, bob);
    expect(invitation).toMatchObject({
      text: `${nameOf(ann)} invites you to play Conquest.`,
      from: { id: ann.id },
      lobby: { id },
      match: null,
    });
    expect(await inboxOf(node, ann)).toEqual([]);
    expect(await ann.ask(MARK_SEEN, { ids: [invitation.id] })).toBe(0);
    expect(await bob.ask(MARK_SEEN, { ids: ['nonsense', '1e99'] })).toBe(1);
    expect(await bob.ask(MARK_SEEN, { ids: [invitation.id] })).toBe(0);
    await hears(heard);
    expect(heard.values.map(({ unseenCount }) => unseenCount)).toEqual([0, 1, 0]);
  });

  it('tell of a match found and ended, but not whoever did that', async () => {
    const QUEUE = 'mutation { joinQuickMatch(game: "shelfie") { match { id } } }';
    await ann.ask(QUEUE);
    const { id } = (await bob.ask(QUEUE)).match;
    expect(await textsOf(node, ann)).toContain('Your match of Shelfie has begun.');
    expect(await kindsOf(bob)).not.toContain('MATCH_STARTED');
    let actions = 0;
    await playOn([ann, bob], id, () => actions++ === 4);

    await bob.ask(RESIGN, { id });

    expect(await textsOf(node, ann)).toEqual([`You won your match of Shelfie with ${nameOf(bob)}.`]);
    expect(await inboxOf(node, bob)).toEqual([]);
  });

  it("count a turn as seen at its player's first move, and do not tell of it again at another's", async () => {
    const { id, toAct } = await startMatch([ann, bob], { game: 'conquest', seats: 2 });
    const turnOf = async (player) => (await inboxOf(node, player)).find(({ kind }) => kind === 'YOUR_TURN');
    const told = await turnOf(bob);
    expect([toAct, told.seen]).toEqual([[0, 1], false]);

    await playOnce(ann, id);
    expect((await turnOf(ann)).seen).toBe(true);
    await playOn([ann], id, (match) => !match.toAct.includes(0));

    expect([await turnOf(ann), await turnOf(bob)]).toEqual([undefined, told]);
  });

  it('tell those who have joined a tournament that it has begun', async () => {
    const id = await openTournament(node, [ann, bob], { game: 'shelfie', rounds: 1 });

    await stayUpFor(TO_START_MS, node);

    const INBOX = '{ me { notifications { nodes { text path tournament { id } } } } }';
    for (const player of [ann, bob]) {
      expect(await until(async () => (await player.ask(INBOX)).notifications.nodes.at(-1))).toEqual({
        text: 'Your Shelfie tournament “The Friday Open” has begun.',
        path: `/play/tournament/?id=${id}`,
        tournament: { id },
      });
    }
  });

  it('tell a lone player nothing', async () => {
    const { id } = await ann.ask('mutation { startSolo(game: "crawler") { id } }');
    await admin.ask(`mutation { abortMatch(matchId: "${id}", reason: "For the test.") { id } }`);
    expect(await inboxOf(node, ann)).toEqual([]);
  });

  it('tell of a rematch while it is offered, also one who has lost the seat', async () => {
    const { id, lobby } = await duel();
    await ann.ask(RESIGN, { id });
    await bob.ask('mutation ($id: ID!) { leaveLobby(lobbyId: $id) { id } }', { id: lobby });
    const offers = async (player) => (await textsOf(node, player)).filter((text) => text.includes('rematch'));

    await ann.ask(REMATCH, { id: lobby });
    expect([await offers(ann), await offers(bob)]).toEqual([[], [`${nameOf(ann)} offers a rematch of Shelfie.`]]);
    await ann.ask(SET_READY, { id: lobby, ready: false });
    expect(await offers(bob)).toEqual([]);
    await ann.ask(REMATCH, { id: lobby });
    expect(await offers(bob)).toHaveLength(1);
    await bob.ask(REMATCH, { id: lobby });
    expect(await offers(bob)).toEqual([]);
  });

  it('count an invitation as seen once it is answered, and hide that of a blocked sender', async () => {
    const [one, another] = [await gather([ann]), await gather([ann])];
    for (const { id } of [one, another]) await ann.ask(INVITE, { id, who: bob.id });
    await bob.ask(JOIN, { id: one.id });
    expect(await kindsOf(bob)).toEqual(['INVITATION', '(INVITATION)']);

    await bob.ask(`mutation { blockPlayer(accountId: "${ann.id}") { id } }`);

    expect(await bob.ask('{ me { unseenCount notifications { nodes { id } } } }')).toEqual({
      unseenCount: 0,
      notifications: { nodes: [] },
    });
  });

  it("follow a sender's new name, are in the export, and are erased with either account", async () => {
    const cat = await register(node);
    const { id } = await duel({ turnSeconds: DAY });
    await ann.ask(INVITE, { id: (await gather([ann])).id, who: bob.id });
    await bob.ask(INVITE, { id: (await gather([bob])).id, who: ann.id });
    await ann.ask(`mutation { blockPlayer(accountId: "${cat.id}") { id } }`);
    await cat.ask(`mutation { blockPlayer(accountId: "${ann.id}") { id } }`);
    await ann.ask('mutation { changeName(name: "Annabel") { id } }');
    expect(await textsOf(node, bob)).toContain('Annabel invites you to play Conquest.');
    expect(await admin.ask(`mutation { exportAccount(accountId: "${ann.id}") }`)).toMatchObject({
      notifications: expect.arrayContaining([expect.objectContaining({ kind: 'INVITATION', sender: bob.id })]),
      invitationsSent: [{ to: bob.id }],
      blocks: [{ blocked: cat.id }],
    });

    await admin.ask(`mutation { eraseAccount(accountId: "${ann.id}", reason: "Asked for.") { id } }`);
    await admin.ask(`mutation { abortMatch(matchId: "${id}", reason: "For the test.") { id } }`);

    expect(await textsOf(node, bob)).toEqual(['Your match of Shelfie with Erased player ended with no result.']);
    expect(await rowsOf(ann)).toEqual([]);
    expect((await sql`select from blocks where ${ann.id} in (account, blocked)`.execute(node.store.sql)).rows).toEqual(
      [],
    );
  });

  it("refuse a game's notice that leads away from the site", async () => {
    for (const path of ['https://example.test/', '//example.test/', '/\\example.test/', '/\t/example.test/']) {
      await expect(notify(ann, 1, { text: 'Hello.', path })).rejects.toThrow('must be a path on this site');
    }
  });

  it('are paged, and bounded in number and in age', async () => {
    await notify(ann, 1, { text: 'The oldest.', path: '/play/' });
    await notify(ann, KEPT_FOR_AN_ACCOUNT);
    expect(new Set(await textsOf(node, ann))).toEqual(new Set(['Hello.']));
    expect(await rowsOf(ann)).toHaveLength(KEPT_FOR_AN_ACCOUNT);
    const PAGE = `query ($after: String) {
      me { notifications(first: 60, after: $after) { nodes { id } pageInfo { endCursor } } } }`;
    const first = (await ann.ask(PAGE)).notifications;
    const second = (await ann.ask(PAGE, { after: first.pageInfo.endCursor })).notifications;
    expect([...first.nodes, ...second.nodes]).toEqual((await inboxOf(node, ann)).map(({ id }) => ({ id })));
    const heard = ann.subscribe(WATCH);
    expect((await until(() => heard.values[0])).unseenCount).toBe(KEPT_FOR_AN_ACCOUNT);

    await stayUpFor(KEPT_MS - DAY * 1000, node);
    await notify(ann, 1);
    await caughtUp(node);
    await stayUpFor(DAY * 1000 + 1, node);
    await node.app.get(Housekeeping).deleteOld();

    expect(await rowsOf(ann)).toHaveLength(1);
  });
});
