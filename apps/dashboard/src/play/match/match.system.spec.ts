import { shelfie } from '@rollbook/shelfie';
import { ACT, becomes, BLANK, button, describeWith, eventsOf, inspect, openPage, PAGES } from '@rollbook/harness';
import { playOn, readLobby, readMatch, region, register, registerMany, RESIGN, SET_READY } from '@rollbook/harness';
import { sendMovesOverHttp, startMatch, startNode, titled, until, verifyDice } from '@rollbook/harness';
import pontoon from '../../../../../examples/bare/pontoon';
import { showsPlainly } from '../../games/plain/plain.fixture';

const PLAN = { pages: PAGES, games: [shelfie, pontoon] };
const ROLL = { type: 'Roll', count: 1 };

describeWith(['Chromium'], 'the match page', () => {
  let node;
  beforeAll(async () => (node = await startNode(undefined, PLAN)));

  /** A game with no screen of its own. The first player begins. */
  async function sitDown(server, options = {}) {
    const players = await registerMany(server, 2);
    const { id, lobby } = await startMatch(players, { game: 'pontoon', options: { target: 100 } });
    const page = await openPage(server, `/play/match/?id=${id}`, { as: players[0], ...options });
    const rolls = async () => (await eventsOf(players[0], id)).filter(({ type }) => type === 'Rolled').length;
    return { id, lobby, page, me: players[0], other: players[1], rolls };
  }
  const roll = (page) => button(page, 'Roll: count 1');
  const logged = (page) => page.getByRole('log', { name: 'What has happened' }).getByText(/ rolled: /);
  const logs = (page, count) => becomes(() => logged(page).count(), count);

  it('plays a game with no screen, in step with a second tab and a spectator', async () => {
    const { id, page, me, other } = await sitDown(node);
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    const spectator = await openPage(node, page.url());
    await spectator.getByText('Spectating').waitFor();

    await roll(page).click();
    await logs(page, 1);
    await other.ask(ACT, { id, action: ROLL });
    await titled(tab, '● Your turn · Pontoon · Rollbook');
    await button(tab, 'Stand').waitFor();
    await inspect(tab, 'plain');
    await button(page, 'Stand').waitFor();
    await button(tab, 'Stand').click();
    await titled(page, 'Pontoon · Rollbook');
    await page.reload();
    await logs(page, 2);

    for (const [viewer, visitor] of [
      [page, me],
      [spectator, await register(node)],
    ]) {
      const { text } = await readMatch(visitor, id, 'text');
      await showsPlainly(viewer, text);
    }
    expect(await spectator.getByRole('button', { name: /Roll|Resign|Hint|Send/ }).count()).toBe(0);

    await playOn([me, other], id);
    expect(await verifyDice(page)).toMatch(/The secret checks out[^]*when it first opened the match/);
    await region(page, 'Result').getByRole('link', { name: 'Replay' }).click();
    await page.waitForURL(`**/replay/?id=${id}*`);
    await page.getByRole('heading', { name: /Pontoon/ }).waitFor();
  });

  it('acts once on a double click, even when the answer comes between its clicks', async () => {
    const { id, page, other, rolls } = await sitDown(node);
    await roll(page).click();
    await logs(page, 1);
    await other.ask(ACT, { id, action: ROLL });
    await logs(page, 2);
    const ready = roll(page.locator('[role=group][aria-busy=false]'));
    await button(page, 'Stand').waitFor();
    await ready.hover();
    await page.mouse.down();
    await page.mouse.up();
    await logs(page, 3);
    await other.ask(ACT, { id, action: { type: 'Stand' } });
    await ready.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await button(page, 'Stand').click();
    await region(page, 'Result').waitFor();
    expect(await rolls()).toBe(3);
  });

  it('takes the next action as soon as the last one is on show, even if its answer is late', async () => {
    const { id, page, other, rolls } = await sitDown(node);
    let release;
    const late = new Promise((resolve) => (release = resolve));
    await sendMovesOverHttp(page);
    await page.route('**/graphql', async (route) => {
      const response = await route.fetch();
      if (route.request().postData().includes('mutation')) await late;
      await route.fulfill({ response });
    });
    await roll(page).click();
    await logs(page, 1);
    await other.ask(ACT, { id, action: ROLL });
    await logs(page, 2);
    await roll(page).click();
    await logs(page, 3);
    release();
    await page.unrouteAll({ behavior: 'wait' });
    expect(await rolls()).toBe(3);
  });

  it('takes a player to a rematch that starts while it is on its way to the lobby', async () => {
    const { id, lobby, page, other } = await sitDown(node);
    await other.ask(RESIGN, { id });
    await button(page, 'Rematch').waitFor();
    await until(async () => (await readLobby(other, lobby)).status === 'OPEN');
    let next;
    await page.route('**/graphql', async (route) => {
      const response = await route.fetch();
      if (route.request().postData().includes('rematch(')) next = (await other.ask(SET_READY, { id: lobby })).match;
      await route.fulfill({ response });
    });
    await button(page, 'Rematch').click();
    await until(() => next && page.url().includes(next.id));
    await roll(page).waitFor();
    await page.unrouteAll({ behavior: 'wait' });
  });

  it('refuses the action of a tab that has fallen behind, in plain words', async () => {
    const { id, page, me, other, rolls } = await sitDown(node);
    await page.routeWebSocket(/graphql/, () => undefined);
    await page.reload();
    await roll(page).waitFor();
    for (const player of [me, other]) await player.ask(ACT, { id, action: ROLL });
    await roll(page).click();
    await page.getByText('The match had moved on, so that was not played.').waitFor();
    expect(await rolls()).toBe(2);
  });

  it('says that it is reconnecting while the server is away, and catches up', async () => {
    const first = await startNode(undefined, PLAN);
    const { id, lobby, page, me, other, rolls } = await sitDown(first, { allow: /ERR_|WebSocket|503/ });
    const say = (player, text) =>
      player.ask('mutation ($lobby: ID!, $text: String!) { sendMessage(lobbyId: $lobby, text: $text) { id } }', {
        lobby,
        text,
      });
    const messages = page.getByRole('log', { name: 'Messages' });
    await roll(page).click();
    await say(other, 'before');
    await messages.getByText('before').waitFor();
    await logs(page, 1);
    await first.stop();
    await page.getByText('Reconnecting…').waitFor();

    const elsewhere = await startNode(first.env, PLAN);
    await other.at(elsewhere).ask(ACT, { id, action: ROLL });
    await say(other.at(elsewhere), 'meanwhile');
    await elsewhere.stop();
    await startNode({ ...first.env, PORT: new URL(first.url).port }, PLAN);

    await messages.getByText('meanwhile').waitFor();
    await page.getByText('Reconnecting…').waitFor({ state: 'hidden' });
    await button(page, 'Stand').waitFor();
    await roll(page).click();
    await logs(page, 3);
    expect(await rolls()).toBe(3);
    expect(await messages.getByRole('listitem').count()).toBe(2);
    expect((await readMatch(me, id)).toAct).toEqual([1]);
  });

  it('holds the server to the commitment that the browser saw', async () => {
    const player = await register(node);
    const { id } = await startMatch([player], { game: 'shelfie', bots: 1 });
    const page = await openPage(node, BLANK, { as: player });
    const { commitment } = await readMatch(player, id, 'commitment');
    await page.route('**/graphql', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace(commitment, 'f'.repeat(64)) });
    });
    await page.goto(`/play/match/?id=${id}`);
    await button(page, 'Resign').waitFor();
    await page.unrouteAll({ behavior: 'wait' });
    await player.ask(RESIGN, { id });
    await region(page, 'Result').waitFor();
    await page.reload();
    expect(await verifyDice(page)).toMatch(/The dice do not check out.*f{64}/);
  });

  it('explains a link to a match that is private, or that does not exist', async () => {
    const { id } = await startMatch([await register(node)], { game: 'shelfie', bots: 1, password: 'sesame' });
    const page = await openPage(node, `/play/match/?id=${id}`);
    await page.getByText('This match is private.').waitFor();
    for (const kind of ['match', 'lobby', 'player']) {
      await page.goto(`/play/${kind}/?id=nonsense`);
      await page.getByRole('heading', { name: `No such ${kind}` }).waitFor();
    }
  });
});
