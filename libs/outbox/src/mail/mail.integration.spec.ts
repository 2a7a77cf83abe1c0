import { newId } from '@rollbook/event-store';
import {
  fetchMetrics,
  logIn,
  MAIL_FROM,
  quickestWay,
  register,
  startMailServer,
  startNode,
  StoppedClock,
  until,
} from '@rollbook/harness';
import { z } from 'zod';
import { outboxTable } from '../message';
import { Outbox } from '../outbox';
import { Mailer } from './mailer';

const HOUR_MS = 3_600_000;
const PASSWORD = 'p@ss word';

describe('mail', () => {
  let smtp, node, notes, links;
  let logInFails = false;
  const seen = new Set();
  const refusal = (text, responseCode) => Object.assign(new Error(text), { responseCode });

  beforeAll(async () => {
    smtp = await startMailServer({
      authOptional: false,
      onAuth: ({ username, password }, _, done) =>
        password === PASSWORD && !logInFails ? done(null, { user: username }) : done(refusal(`Not ${password}`, 535)),
      onRcptTo: ({ address }, _, done) => done(address.startsWith('gone') ? refusal(`No ${address}`, 550) : null),
    });
    const env = {
      ...(await quickestWay.create()),
      ...smtp.env,
      SMTP_URL: smtp.env.SMTP_URL.replace('//', `//me:${encodeURIComponent(PASSWORD)}@`),
      ROLLBOOK_SITE_NAME: 'Club <7>',
      ROLLBOOK_RATE_LIMITS: 'on',
    };
    node = await startNode(env, { games: [], clock: new StoppedClock() });
    const mailer = node.app.get(Mailer);
    const compose = async (letter, { id }) => (seen.has(id) ? null : { subject: 'Hello', paragraphs: [], ...letter });
    notes = mailer.define({ name: 'note', data: z.any(), perHour: 2, overRate: 'wait', compose });
    links = mailer.define({ name: 'link', data: z.any(), perHour: 2, overRate: 'drop', lastsMs: HOUR_MS, compose });
  });

  async function queue(kind, data, mail = {}) {
    const queued = { id: newId(), account: 'ann', data, ...mail };
    await kind.queue(node.store.sql, [queued]);
    node.app.get(Outbox).wake();
    return queued.id;
  }
  const rowOf = (id) =>
    outboxTable(node.store.sql).selectFrom('outbox').selectAll().where('id', '=', id).executeTakeFirst();
  const rowOnce = (id, isSo) => until(() => rowOf(id).then((row) => isSo(row) && row));
  const finished = (id) => rowOnce(id, ({ state }) => state !== 'PENDING');
  const header = (mail, name) => mail.headers.find(({ key }) => key === name)?.value;

  it('keeps names and chat as text, in the headers too, and offers one-click unsubscribing', async () => {
    const name = '<b>Zoë</b>\r\nBcc: spy@example.test';
    const unsubscribe = { url: `https://club.example/unsubscribe?token=${'a'.repeat(90)}` };
    const id = await queue(notes, {
      to: 'ann@example.test',
      subject: `${name} invites you`,
      paragraphs: [`${name} says:`, { quote: '<img src=x>\n-- \nsigned' }],
      action: { label: 'Join', url: 'https://club.example/play?a=1&b="2"' },
      unsubscribe,
    });

    const mail = await smtp.next('ann@example.test');
    expect(mail).toMatchObject({
      recipients: ['ann@example.test'],
      from: { name: 'Club <7>', address: MAIL_FROM },
      subject: '<b>Zoë</b> Bcc: spy@example.test invites you',
    });
    expect(header(mail, 'bcc')).toBeUndefined();
    expect(mail.raw).toContain(`\r\nList-Unsubscribe: <${unsubscribe.url}>\r\n`);
    expect(header(mail, 'list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
    expect(mail.text).toContain('<b>Zoë</b> Bcc: spy@example.test says:\n\n> <img src=x>\n> --\n> signed\n');
    expect(mail.html).not.toMatch(/<b>|<img|<7>/);
    expect(mail.html).toContain('&lt;img src=x&gt;<br>');
    expect(mail.html).toContain('href="https://club.example/play?a=1&amp;b=&quot;2&quot;"');
    expect(await finished(id)).toMatchObject({ state: 'SENT', data: null });
  });

  it('goes once for one id, when it is due, unless it was seen or erased meanwhile', async () => {
    const later = { dueAt: node.clock.now() + 60_000 };
    const letter = (subject) => ({ to: 'ben@example.test', subject });
    const checked = await queue(notes, letter('b'), later);
    const leaver = await register(node);
    const erased = await queue(notes, letter('c'), { ...later, account: leaver.id });
    const wanted = await queue(notes, letter('wanted'), later);
    const admin = await logIn(node);
    await admin.ask(`mutation { eraseAccount(accountId: "${leaver.id}", reason: "Asked") { id } }`);
    seen.add(checked);
    node.clock.advance(60_000);

    expect((await finished(wanted)).state).toBe('SENT');
    await queue(notes, letter('again'), { id: wanted });
    expect(await rowOf(wanted)).toMatchObject({ state: 'SENT', attempts: 1 });
    expect(await finished(checked)).toMatchObject({ state: 'WITHDRAWN', data: null });
    expect(await rowOf(erased)).toBeUndefined();
    expect(smtp.to('ben@example.test').map(({ subject }) => subject)).toEqual(['wanted']);
  });

  it('is not begun again while this node is still sending it, however long that takes', async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const compose = jest.fn(() => held.then(() => null));
    const slow = node.app.get(Mailer).define({ name: 'slow', data: z.any(), perHour: 2, overRate: 'drop', compose });
    const id = await queue(slow, {});
    await until(() => compose.mock.calls.length > 0);
    node.clock.advance(60_000);
    expect((await finished(await queue(notes, { to: 'flo@example.test' }))).state).toBe('SENT');
    release();
    await finished(id);
    expect(compose).toHaveBeenCalledTimes(1);
  });

  it('has a rate for each mailbox and kind, past which it is dropped or waits', async () => {
    const addresses = ['cy@example.test', 'CY@example.test', 'cy+more@example.test'];
    const dropped = await Promise.all(addresses.map((to) => queue(links, { to })));
    const states = (await Promise.all(dropped.map(finished))).map(({ state }) => state);
    expect(states.sort()).toEqual(['SENT', 'SENT', 'WITHDRAWN']);

    for (const to of addresses.slice(1)) expect((await finished(await queue(notes, { to }))).state).toBe('SENT');
    const waiting = await queue(notes, { to: addresses[0] });
    await rowOnce(waiting, ({ due_at }) => due_at === node.clock.now() + HOUR_MS);
    node.clock.advance(HOUR_MS);
    expect(await finished(waiting)).toMatchObject({ state: 'SENT', attempts: 1 });
  });

  it('is tried again after a refused log-in, which shows in the metrics, and in the log with no password', async () => {
    logInFails = true;
    const id = await queue(notes, { to: 'dee@example.test' });
    const failed = await rowOnce(id, ({ attempts }) => attempts === 1);
    expect(failed).toMatchObject({ state: 'PENDING', due_at: node.clock.now() + 3000 });
    expect(await (await fetchMetrics(node)).text()).toContain('rollbook_outbox_waiting{channel="mail"} 1');
    expect(node.logs).toContainEqual(expect.objectContaining({ level: 'warn', problem: 'Invalid login: 535 Not …' }));
    expect(JSON.stringify(node.logs)).not.toContain(PASSWORD);

    logInFails = false;
    node.clock.advance(3000);
    expect(await finished(id)).toMatchObject({ state: 'SENT', attempts: 2 });
    expect(await (await fetchMetrics(node)).text()).toContain('rollbook_outbox_waiting{channel="mail"} 0');
  });

  it('is given up for an address that is refused, or when its time is over, and its row goes days later', async () => {
    const refused = await finished(await queue(links, { to: 'gone@example.test' }));
    expect(refused).toMatchObject({ state: 'FAILED', attempts: 1, answer: expect.stringContaining('550 No …') });

    smtp.stop();
    const id = await queue(links, { to: 'eve@example.test' });
    await rowOnce(id, ({ attempts }) => attempts === 1);
    smtp.start();
    node.clock.advance(HOUR_MS);
    expect(await finished(id)).toMatchObject({ state: 'FAILED', data: null });
    expect(smtp.to('eve@example.test')).toEqual([]);

    await node.app.get(Outbox).tidy();
    expect(await rowOf(id)).toBeDefined();
    node.clock.advance(97 * HOUR_MS);
    await node.app.get(Outbox).tidy();
    expect(await rowOf(id)).toBeUndefined();
  });
});
