import { backUp, BackupReader, restore } from '@rollbook/backup';
import { catalog } from '@rollbook/catalog';
import { openPostgres } from '@rollbook/event-store';
import { describeWith, gather, logIn, playOn, postgres, register, startMailServer } from '@rollbook/harness';
import { JOIN, registerConfirmed, START, startMatch, startNode, stayUpFor, until } from '@rollbook/harness';
import { layoutOf, readSettings } from '@rollbook/server';
import { sql } from 'kysely';
import { MAIL_AFTER_MS } from '../changes';
import { caughtUp, INVITE, MARK_SEEN, textsOf } from '../inbox.fixture';

const SITE = 'https://games.example.test';
const HOUR_MS = 3_600_000;

describeWith(['PostgreSQL'], 'mail for what went unseen', () => {
  let smtp, node, ann, bob;
  const settings = () => ({ ...smtp.env, ROLLBOOK_PUBLIC_URL: SITE, ROLLBOOK_SITE_NAME: 'Parlour' });
  const mailsTo = ({ account }) => smtp.to(account.email).filter(({ raw }) => raw.includes('List-Unsubscribe'));
  const subjectsTo = (player) => mailsTo(player).map(({ subject }) => subject);
  const invite = async (who, from = ann) => from.ask(INVITE, { id: (await gather([from])).id, who: who.id });
  const rows = async (query, { store } = node) => (await query.execute(store.sql)).rows;

  const confirmed = (form = {}) => registerConfirmed(node, smtp, form);

  /** Puts the clock forward, and waits until all that is due has been sent or dropped. */
  async function pass(ms, on = node) {
    await caughtUp(on);
    await stayUpFor(ms, on);
    const due = sql`
      select from notifications where mail_at <= ${on.clock.now()} union all select from outbox where state = 'PENDING'`;
    await until(async () => (await rows(due, on)).length === 0);
  }

  /** A match that waits for Ann, who started it, and whose start Bob has seen. */
  async function annsTurn(turnSeconds) {
    const { id } = await startMatch([ann, bob], { game: 'shelfie', seats: 2, turnSeconds });
    await playOn([ann, bob], id, ({ toAct }) => toAct[0] === 0);
    await caughtUp(node);
    await bob.ask(MARK_SEEN);
    return id;
  }

  beforeAll(async () => {
    smtp = await startMailServer();
    node = await startNode({ ...(await postgres.create()), ...settings() });
  });
  beforeEach(async () => {
    [ann, bob] = [await confirmed(), await confirmed()];
  });

  it('goes after a few minutes, to a confirmed address whose owner has not seen it', async () => {
    const [sender, unconfirmed] = [await confirmed({ name: '<b>Cat</b>' }), await register(node)];
    const { id } = await invite(bob, sender);
    for (const player of [ann, unconfirmed]) await invite(player, sender);
    await pass(MAIL_AFTER_MS / 3);
    expect(mailsTo(bob)).toEqual([]);
    await ann.ask(MARK_SEEN);

    await pass((2 * MAIL_AFTER_MS) / 3);

    expect([ann, unconfirmed, sender, bob].map(subjectsTo)).toEqual([
      [],
      [],
      [],
      ['<b>Cat</b> invites you to play Conquest'],
    ]);
    const [{ text, html }] = mailsTo(bob);
    expect(text).toContain(`See it on Parlour:\n${SITE}/play/lobby/?id=${id}`);
    expect(html).not.toContain('<b>');
  });

  it('does not go for an invitation that has lapsed', async () => {
    const { id } = await invite(bob);
    await ann.ask('mutation ($id: ID!) { leaveLobby(lobbyId: $id) { id } }', { id });
    await pass(MAIL_AFTER_MS);
    expect(mailsTo(bob)).toEqual([]);
  });

  it('goes once for a turn of an hour, and never for a shorter one', async () => {
    await annsTurn(3599);
    const id = await annsTurn(3600);

    await pass(MAIL_AFTER_MS);
    await pass(0.83 * HOUR_MS);

    expect(await textsOf(node, ann)).toEqual(Array(2).fill(expect.stringContaining('nearly up')));
    expect(subjectsTo(ann)).toEqual([`It is your turn at Shelfie with ${bob.account.name}`]);
    expect(mailsTo(ann)[0].text).toContain(id);
  });

  it('goes once for a turn under a clock, though it is paused and resumed', async () => {
    const lobby = await ann.ask('mutation { createLobby(game: "shelfie", seats: 2, clock: { seconds: 7200 }) { id } }');
    await bob.ask(JOIN, lobby);
    const { id } = await ann.ask(START, lobby);
    await playOn([ann, bob], id, ({ toAct }) => toAct[0] === 0);
    await pass(MAIL_AFTER_MS);
    const admin = await logIn(node);

    await admin.ask(`mutation { pauseMatch(matchId: "${id}") { id } }`);
    expect(await textsOf(node, ann)).toEqual([]);
    await admin.ask(`mutation { resumeMatch(matchId: "${id}") { id } }`);
    await pass(MAIL_AFTER_MS);

    expect(await textsOf(node, ann)).toEqual([`It is your turn at Shelfie with ${bob.account.name}.`]);
    await pass(1.6 * HOUR_MS);
    expect(await textsOf(node, ann)).toEqual([expect.stringContaining('nearly up')]);
    expect(mailsTo(ann)).toHaveLength(1);
  });

  it('is heard of by a subscriber who looks at the match, unlike a turn that is not mailed', async () => {
    const [short, long] = [await annsTurn(3599), await annsTurn(3600)];
    const counts = [null, short, long].map(async (id) => {
      const heard = ann.subscribe('subscription ($id: ID) { inboxUpdated(lookingAt: $id) { unseenCount } }', { id });
      return (await until(() => heard.values[0])).unseenCount;
    });
    expect(await Promise.all(counts)).toEqual([2, 1, 2]);
  });

  it('leaves no row for a turn that was seen, until its time is nearly up', async () => {
    await annsTurn(3600);
    await ann.ask(MARK_SEEN);

    await pass(0.8 * HOUR_MS - MAIL_AFTER_MS);
    expect(await rows(sql`select from outbox where account = ${ann.id} and receiver = 'mail/unseen'`)).toEqual([]);
    await pass(2 * MAIL_AFTER_MS);

    expect(subjectsTo(ann)).toEqual([`Your time is nearly up at Shelfie with ${bob.account.name}`]);
  });

  it('stops at one click, which a GET is not, and starts again from the settings', async () => {
    const wanted = async () => (await bob.ask('{ me { mailsUnseen } }')).mailsUnseen;
    const choose = () => bob.ask('mutation { setMailsUnseen(wanted: true) { mailsUnseen } }');
    await invite(bob);
    await pass(MAIL_AFTER_MS);
    const header = (name) => mailsTo(bob)[0].headers.find(({ key }) => key === name).value;
    expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
    const link = /^<(.*)>$/.exec(header('list-unsubscribe'))[1].replace(SITE, node.url);

    const fetched = await fetch(link, { redirect: 'manual' });
    expect(fetched.headers.get('location')).toBe(`/play/unsubscribe/${new URL(link).search}`);
    for (const altered of [`${link}x`, `${link}%00`, `${node.url}/unsubscribe`]) {
      expect((await fetch(altered, { method: 'POST' })).status).toBe(404);
    }
    expect(await wanted()).toBe(true);
    for (const body of [new FormData(), new URLSearchParams()]) {
      expect(await choose()).toEqual({ mailsUnseen: true });
      body.set('List-Unsubscribe', 'One-Click');
      expect((await fetch(link, { method: 'POST', body })).status).toBe(200);
      expect(await wanted()).toBe(false);
    }

    await invite(bob);
    await pass(MAIL_AFTER_MS);
    expect(mailsTo(bob)).toHaveLength(1);
  });

  it('is not sent again after a rebuild, or by a store that is restored from before it went', async () => {
    await invite(bob);
    const told = await textsOf(node, bob);
    const { migrations, features } = layoutOf({
      settings: readSettings({}),
      games: catalog.map((game) => ({ game })),
    });
    const transientTables = features.flatMap((feature) => feature.transientTables ?? []);
    let backup = '';
    await backUp(node.store.database, { transientTables, write: async (text) => void (backup += text) });
    await pass(MAIL_AFTER_MS);
    expect(mailsTo(bob)).toHaveLength(1);

    const admin = await logIn(node);
    for (const name of ['lobbies', 'timers'])
      await admin.ask(`mutation { rebuildProjection(name: "${name}") { name } }`);
    await until(async () => (await node.store.projections.statuses()).every(({ rebuilding }) => rebuilding === null));
    await pass(0);
    expect(await textsOf(node, bob)).toEqual(told);
    await node.stop();
    const env = await postgres.create();
    const [database, reader] = [
      await openPostgres(env.DATABASE_URL),
      new BackupReader(backup.trimEnd().split('\n').values()),
    ];
    await restore(database, { migrations, reader, header: await reader.header() });
    await database.close();
    const restored = await startNode({ ...env, ...settings() }, { clock: node.clock });
    await pass(0, restored);

    expect(await textsOf(restored, bob.at(restored))).toEqual(told);
    expect(mailsTo(bob)).toHaveLength(1);
  });
});
