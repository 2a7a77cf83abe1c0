import { accessibilityFaults, BLANK, confirm, describeWith, gather, goTo, logIn, openPage } from '@rollbook/harness';
import { PAGES, PHONE, playOn, readMatch, register, registerMany, row, screenshot } from '@rollbook/harness';
import { startMatch, startNode, until } from '@rollbook/harness';
import { sql } from 'kysely';
import pg from 'pg';
import { mutation, newcomer, searchToDeath } from '../../../../libs/admin/src/admin.fixture';
import { trafficOf } from './overview/traffic';

it('adds up the rates of nodes, whether a span caught one sample or two, and takes the slowest latency', () => {
  const sample = (second, commands, p99) => ({
    at: new Date(second * 1000).toISOString(),
    commands,
    refusals: 0,
    failures: 0,
    p99,
  });
  const nodes = [
    { samples: [sample(1, 10, 7), sample(6, 30, 9)] },
    { samples: [sample(3, 5, 4), sample(13, 0, null)] },
  ];
  expect(trafficOf(nodes)).toMatchObject([
    { at: 0, commands: 5, p99: 9 },
    { at: 10_000, commands: 0, p99: null },
  ]);
});

describeWith(['Chromium', 'PostgreSQL'], 'the admin pages', () => {
  const MARKUP = '<img src=x onerror=alert(1)>';
  let node, admin;
  beforeAll(async () => {
    node = await startNode(undefined, { pages: PAGES, projectionPageSize: 20 });
    admin = await logIn(node);
  });

  it('rebuilds a projection during play, while the old one serves', async () => {
    const players = await registerMany(node, 2);
    const { id } = await startMatch(players);
    const page = await openPage(node, '/admin/projections/', { as: admin, colorScheme: 'dark' });
    const tableId = async () => (await sql`select 'matches'::regclass::oid as id`.execute(node.store.sql)).rows[0].id;
    const listed = async () => (await players[0].ask('{ me { matches { nodes { id } } } }')).matches.nodes;
    const old = await tableId();
    let rebuilt = false;
    let playing;

    // A reader's lock holds the swap back, so that the bar stays long enough to be seen.
    const reader = new pg.Client(node.env.DATABASE_URL);
    await reader.connect();
    try {
      await reader.query('begin; lock table matches in access share mode');
      await confirm(page, 'Rebuild', 'A drill.', row(page, /^matches/));
      playing = playOn(players, id, () => rebuilt);
      await page.getByRole('progressbar', { name: 'Rebuild of matches' }).waitFor();
      expect(await listed()).toEqual([{ id }]);
      await screenshot(page, 'admin-rebuild');
    } finally {
      await reader.end();
    }
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
    rebuilt = true;
    await playing;
    expect(await tableId()).not.toBe(old);
    expect(await listed()).toEqual([{ id }]);
  });

  it('shows a long rebuild growing, page by page', async () => {
    const players = await registerMany(node, 2);
    await playOn(players, (await startMatch(players)).id, ({ version }) => version > 60);
    const page = await openPage(node, '/admin/projections/', { as: admin });
    const bar = page.getByRole('progressbar', { name: 'Rebuild of log_index' });
    const progress = () => bar.evaluate(({ value }) => value);

    // Each page of the rebuild waits until the test lets it through.
    const projection = node.store.projections.all.find(({ name }) => name === 'log_index');
    const { apply } = projection;
    let allowed = 1;
    projection.apply = async (db, events) => {
      const { rows } = await sql`select current_schema()::text as schema`.execute(db);
      if (rows[0].schema !== 'public') await until(() => allowed > 0).then(() => allowed--);
      return apply(db, events);
    };
    try {
      await confirm(page, 'Rebuild', 'A drill.', row(page, /^log_index/));
      const first = await until(progress);
      allowed++;
      await until(async () => (await progress()) > first);
      expect(await progress()).toBeLessThan(1);
      await row(page, /^log_index Serving.* [1-9]\d?% rebuilt/).waitFor();
    } finally {
      allowed = Infinity;
      projection.apply = apply;
    }
    await bar.waitFor({ state: 'detached' });
  });

  it('bans one player and erases another, whose match is still there, and audits both', async () => {
    const [rude, leaving] = [await register(node, { name: MARKUP }), await register(node, { name: 'Leaving' })];
    const { id } = await startMatch([leaving, rude], { game: 'shelfie' });
    const page = await openPage(node, '/admin/players/', { as: admin });
    await page.getByLabel('Search').fill('onerror');
    await page.waitForURL(/search=onerror/);
    await page.getByRole('link', { name: MARKUP }).click();
    await confirm(page, 'Ban', 'Rude.');
    await page.getByText('Banned', { exact: true }).waitFor();
    expect((await rude.fail('{ me { id } }')).message).toMatch(/banned for .*Rude\./);
    await confirm(page, 'Abort', 'One of them is banned.');

    await page.goto(`/admin/players/player/?id=${leaving.id}`);
    await page.getByRole('button', { name: 'Erase' }).click();
    await page.getByRole('dialog').getByText('cannot be undone').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await screenshot(page, 'admin-erase');
    await page.keyboard.press('Escape');
    expect(await leaving.ask('{ me { name } }')).toEqual({ name: 'Leaving' });
    await confirm(page, 'Erase', 'On request.');
    await page.getByRole('heading', { name: 'Erased player' }).waitFor();
    await row(page, /Shelfie.*Erased player.*Aborted.*Replay/).waitFor();
    expect((await readMatch(admin, id, 'record')).record).not.toContain('Leaving');

    await goTo(page, 'Audit');
    await row(page, /Admin Erase account Erased player On request\./).waitFor();
    await screenshot(page, 'admin-audit');
    await page.getByLabel('Action').fill('ban');
    await until(async () => (await page.locator('tbody tr').count()) === 1);
    await row(page, /Ban account.*onerror.*Rude\./).waitFor();
  });

  it('keeps the last admin, and what was typed', async () => {
    const page = await openPage(node, `/admin/players/player/?id=${admin.id}`, { as: admin });
    await page.getByRole('button', { name: 'Revoke admin' }).click();
    await page.getByLabel('Reason').fill('Retiring.');
    await page.keyboard.press('Enter');
    await page.getByRole('alert').getByText('The last admin').waitFor();
    expect(await page.getByLabel('Reason').inputValue()).toBe('Retiring.');
  });

  it('follows the log until it is paused', async () => {
    const page = await openPage(node, '/admin/events/?type=LobbyOpened', { as: admin });
    const player = await register(node);
    const shown = async () => row(page, `lobby-${(await gather([player])).id.slice(0, 8)}`);
    await (await shown()).waitFor();
    await page.getByRole('button', { name: 'Pause' }).click();
    const later = await shown();
    await page.reload();
    await row(page, /LobbyOpened/)
      .first()
      .waitFor();
    expect(await later.count()).toBe(0);
    await page.getByRole('button', { name: 'Follow the log' }).click();
    await later.waitFor();
    await screenshot(page, 'admin-events');
  });

  it('shows the other pages with their data, at phone width', async () => {
    const doomed = await newcomer(node, 'Doomed');
    await searchToDeath(doomed);
    const [rude, hurt] = await registerMany(node, 2);
    const lobby = await gather([rude, hurt]);
    const message = await rude.ask(mutation('sendMessage', { lobbyId: lobby.id, text: MARKUP }));
    await hurt.ask(mutation('reportMessage', { messageId: message.id, reason: 'Odd.' }));

    const page = await openPage(node, BLANK, { as: admin, ...PHONE });
    const texts = {
      [`dice/?account=${doomed.player.id}`]: 'Dungeon, d6',
      'timers/': 'rollcall',
      'moderation/': MARKUP,
    };
    for (const [path, text] of Object.entries(texts)) {
      await page.goto(`/admin/${path}`);
      await page.getByText(text).first().waitFor();
      expect([path, await accessibilityFaults(page)]).toEqual([path, []]);
      await screenshot(page, `admin-${path.replace(/\W.*/, '')}-phone`);
    }
  });
});
