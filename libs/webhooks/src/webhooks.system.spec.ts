import { accessibilityFaults, confirm, describeWith, emptyRedisOf, logIn, openPage, PAGES } from '@rollbook/harness';
import { PHONE, postgres, postgresAndRedis, queryOnce, quickestWay, register, registerMany } from '@rollbook/harness';
import { RESIGN, row, runRollbook, scratchFolder, screenshot, spawnNode, startMailServer } from '@rollbook/harness';
import { startMatch, startTestNode, StoppedClock, TestClock, until } from '@rollbook/harness';
import { accept, ALLOW_LOOPBACK, hangUp, startReceiver, staySilent, subscribe } from './receiver.fixture';

async function endAMatch(node, players) {
  const seated = players.map((player) => player.at(node));
  const { id } = await startMatch(seated, { game: 'shelfie' });
  await seated[1].ask(RESIGN, { id });
  return id;
}

describeWith(postgresAndRedis.needs, 'mail and webhooks whose receivers are down', () => {
  it('arrive after a kill -9 and an emptied Redis, and not again after a rebuild or a restore', async () => {
    const [smtp, down, silent] = [
      await startMailServer(),
      await startReceiver(hangUp),
      await startReceiver(staySilent),
    ];
    smtp.stop();
    const settings = { ...smtp.env, ...ALLOW_LOOPBACK };
    const env = { ...(await postgresAndRedis.create()), ...settings };
    await expect(startTestNode(env, { role: 'worker' })).rejects.toThrow('needs ROLLBOOK_PUBLIC_URL');
    const doomed = await spawnNode(env);
    const admin = await logIn(doomed);
    for (const receiver of [down, silent]) await subscribe(admin, receiver, ['match.ended']);
    const players = await registerMany(doomed, 2);
    const matches = [await endAMatch(doomed, players)];
    const failedMail = `select from outbox where receiver like 'mail/%' and attempts > 0`;
    await until(async () => (await queryOnce(env.DATABASE_URL, failedMail)).length > 0);
    await until(() => down.requests.length > 0 && silent.requests.length > 0);
    // One message has failed, one is on its way, and this one may not even be queued yet.
    matches.push(await endAMatch(doomed, players));
    await doomed.kill('SIGKILL');
    await emptyRedisOf(env.DATABASE_URL);
    const cwd = scratchFolder();
    expect((await runRollbook(['backup', 'taken'], { env, cwd }).ended).code).toBe(0);

    smtp.start();
    down.answer = silent.answer = accept;
    const addresses = players.map(({ account }) => account.email);
    async function startLater(store) {
      const clock = new TestClock();
      clock.advance(120_000);
      return startTestNode(store, { clock });
    }
    /** Makes one more mail and match, and expects that when they have come, each so far has come once. */
    async function expectEachOnce(node) {
      matches.push(await endAMatch(node, players));
      addresses.push((await register(node)).account.email);
      await smtp.next(addresses.at(-1));
      await until(() =>
        [down, silent].every(({ requests }) => requests.some(({ body }) => body.includes(matches.at(-1)))),
      );
      await until(
        async () => (await queryOnce(node.env.DATABASE_URL, `select from outbox where state = 'PENDING'`)).length === 0,
      );
      for (const receiver of [down, silent]) {
        const told = await receiver.messages(matches.length);
        expect(told.map(({ data }) => data.matchId).sort()).toEqual(matches.toSorted());
        expect(new Set(receiver.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(matches.length);
      }
      expect(smtp.mails.flatMap(({ recipients }) => recipients).sort()).toEqual(addresses.toSorted());
    }
    const revived = await startLater(env);
    await expectEachOnce(revived);

    const { projections } = revived.store;
    for (const projection of projections.all) await projections.rebuild(projection);
    await until(async () => (await projections.statuses()).every(({ rebuilding }) => rebuilding === null));
    await expectEachOnce(revived);
    await revived.stop();

    const restored = { ...(await postgres.create()), ...settings };
    expect((await runRollbook(['restore', 'taken'], { env: restored, cwd }).ended).code).toBe(0);
    await expectEachOnce(await startLater(restored));
  }, 240_000);
});

describeWith(['Chromium'], 'the page of webhooks', () => {
  it('adds one, shows its secret once and its deliveries, repeats one, and removes it', async () => {
    const env = { ...(await quickestWay.create()), ...ALLOW_LOOPBACK };
    const node = await startTestNode(env, { pages: PAGES, clock: new StoppedClock() });
    const [admin, players] = [await logIn(node), await registerMany(node, 2)];
    const receiver = await startReceiver((response) => response.writeHead(503).end());
    const page = await openPage(node, '/admin/webhooks/', { as: admin });
    const dialog = page.getByRole('dialog');

    await page.getByRole('button', { name: 'Add a webhook' }).click();
    await dialog.getByLabel('URL').fill('http://127.0.0.2/hooks');
    await dialog.getByLabel('match.started').check();
    await dialog.getByLabel('Reason').fill('For the league table.');
    await page.keyboard.press('Enter');
    await dialog.getByText('127.0.0.2 is not a public address').waitFor();
    await screenshot(page, 'admin-webhook-new');
    await dialog.getByLabel('URL').fill(receiver.url);
    await page.keyboard.press('Enter');
    receiver.secret = await dialog.getByLabel('Signing secret').inputValue();
    await dialog.getByRole('button', { name: 'Done' }).click();
    await row(page, receiver.url).waitFor();
    expect(await page.content()).not.toContain(receiver.secret);

    const match = await endAMatch(node, players);
    const listing = `{ admin { webhooks { pending } } }`;
    await until(async () => (await admin.ask(listing)).webhooks[0].pending === 2);
    // A list holds its new rows back while the pointer is on it.
    await page.reload();
    const ended = row(page, /^match\.ended/);
    await ended.getByText('HTTP 503').waitFor();
    receiver.answer = accept;
    await confirm(page, 'Repeat', 'It is mended.', ended);
    await ended.getByText('HTTP 204').waitFor();
    expect(await receiver.messages(1)).toContainEqual(
      expect.objectContaining({ type: 'match.ended', data: expect.objectContaining({ matchId: match }) }),
    );
    await screenshot(page, 'admin-webhooks');
    await page.setViewportSize(PHONE.viewport);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await accessibilityFaults(page)).toEqual([]);
    await screenshot(page, 'admin-webhooks-phone');

    await confirm(page, 'Remove', 'The league is over.');
    expect((await admin.ask(listing)).webhooks).toEqual([]);
    await page.close();
  });
});
