import { button, describeWith, gather, idIn, inspect, link, openPage, PAGES, playOn } from '@rollbook/harness';
import { postgres, readLobby, region, register, registerConfirmed, RESIGN, startMailServer } from '@rollbook/harness';
import { startMatch, startNode, stayUpFor, until } from '@rollbook/harness';

const toasts = (page) => page.getByRole('complementary', { name: 'Notifications' });
const unseenBy = async (player) => (await player.ask('{ me { unseenCount } }')).unseenCount;

describeWith(['Chromium', 'PostgreSQL'], 'being told, in the browser', () => {
  let smtp,
    node,
    other,
    ann,
    bob,
    made = 0;
  const invite = async (from, to, form = {}) => {
    const { id } = await gather([from], form);
    return from.ask(`mutation { invite(lobbyId: "${id}", accountId: "${to.id}") { id } }`);
  };

  beforeAll(async () => {
    smtp = await startMailServer();
    const env = await postgres.create();
    node = await startNode({ ...env, ...smtp.env }, { pages: PAGES });
    other = await startNode(env, { pages: PAGES, role: 'api', clock: node.clock });
  });
  beforeEach(async () => {
    made++;
    [ann, bob] = [await register(node, { name: `<i>Ann</i> ${made}` }), await register(node, { name: `Bob ${made}` })];
  });

  it("shows an invitation by name on another node's page, and it opens the private lobby", async () => {
    const { id } = await gather([ann], { game: 'shelfie', password: 'a secret' });
    const host = await openPage(node, `/play/lobby/?id=${id}`, { as: ann });
    const guest = await openPage(other, '/replay/', { as: bob });
    await host.getByLabel('Player to invite').fill('Nobody at all');
    await button(host, 'Invite').click();
    await host.getByText('No player has that name.').waitFor();
    await host.getByLabel('Player to invite').fill(bob.account.name.toUpperCase());
    await button(host, 'Invite').click();
    await host.getByRole('list', { name: 'Invitations' }).getByText('Invited').waitFor();
    await inspect(host, 'invite-by-name');

    await toasts(guest).getByText(`${ann.account.name} invites you to play Shelfie.`).waitFor();
    await link(guest, 'Inbox, 1 unseen').waitFor();
    await inspect(guest, 'invitation-toast');
    await link(guest, 'See the invitation').click();
    await button(guest, 'Accept').waitFor();
    await inspect(guest, 'invitation-in-lobby');
    await button(guest, 'Accept').click();

    await button(guest, 'I am ready').waitFor();
    await until(async () => (await unseenBy(bob)) === 0);
  });

  it("invites from a player's page, and declines and blocks in the inbox", async () => {
    const host = await openPage(node, `/play/player/?id=${bob.id}`, { as: ann });
    await button(host, 'Invite to play').waitFor();
    await inspect(host, 'player-actions');
    await button(host, 'Invite to play').click();
    await button(host, 'Create the lobby').click();
    const lobby = await idIn(host, 'lobby');
    await startMatch([ann, bob], { game: 'shelfie' });
    const guest = await openPage(other, '/play/inbox/', { as: bob, colorScheme: 'dark' });
    await guest.getByText('Your match of Shelfie has begun.').waitFor();
    await until(async () => (await unseenBy(bob)) === 0);
    await inspect(guest, 'inbox');

    await button(guest, 'Decline').click();
    await host.getByRole('list', { name: 'Invitations' }).getByText('Declined').waitFor();
    await button(guest, 'Decline').waitFor({ state: 'detached' });
    await guest.mouse.move(0, 0);
    const { id } = await invite(ann, bob);
    await button(guest, 'Block').click();
    await button(guest, 'Block the player').click();
    await until(async () => (await readLobby(ann, id, 'declined { id }')).declined.length === 1);
    await host.getByRole('list', { name: 'Invitations' }).getByRole('link').click();
    await button(host, 'Invite to play').click();
    await button(host, 'Create the lobby').click();
    await host.getByText('That player takes no invitations from you.').waitFor();
    const open = (await ann.ask('{ me { lobbies(waiting: true) { nodes { id } } } }')).lobbies.nodes;
    expect(open).toEqual([{ id }, { id: lobby }]);

    await link(guest, 'Settings').click();
    await button(guest, `Unblock ${ann.account.name}`).click();
    await region(guest, 'Blocked players').getByText('Nobody.').waitFor();
    expect(await region(guest, 'Notifications by mail').count()).toBe(0);
  });

  it('tells of a turn in another match, and not of the match on show', async () => {
    const form = { game: 'shelfie', turnSeconds: 3600 };
    const [shown, elsewhere] = [await startMatch([ann, bob], form), await startMatch([ann, bob], form)];
    const turnOf = (seat, { id }) => playOn([ann, bob], id, ({ toAct }) => toAct[0] === seat);
    for (const match of [shown, elsewhere]) await turnOf(1, match);
    await bob.ask(RESIGN, { id: (await startMatch([ann, bob], form)).id });
    await until(
      async () =>
        (await ann.ask('{ me { notifications { nodes { kind } } } }')).notifications.nodes[0]?.kind === 'MATCH_ENDED',
    );
    const page = await openPage(node, `/play/match/?id=${shown.id}`, { as: ann, clock: true });
    await link(page, 'Inbox, 1 unseen').waitFor();

    for (const match of [shown, elsewhere]) await turnOf(0, match);

    await toasts(page).getByText(`It is your turn at Shelfie with ${bob.account.name}.`).waitFor();
    expect(await link(toasts(page), 'Go to the match').getAttribute('href')).toContain(elsewhere.id);
    await until(async () => (await unseenBy(ann)) === 2);
    await page.clock.fastForward(10_000);
    await link(toasts(page), 'Go to the match').waitFor({ state: 'detached' });
    await link(page, 'Inbox, 2 unseen').waitFor();
  });

  it('unsubscribes from the link in a mail, with no log-in, and shows that in the settings', async () => {
    const cat = await registerConfirmed(node, smtp);
    await invite(ann, cat);
    await stayUpFor(3 * 60_000, node);
    const [, url] = /Unsubscribe: (\S+)/.exec((await smtp.next(cat.account.email)).text);
    const page = await openPage(node, url);
    await button(page, 'Unsubscribe').waitFor();
    await inspect(page, 'unsubscribe');
    await button(page, 'Unsubscribe').click();
    await page.getByText('You are unsubscribed.').waitFor();

    const settings = await openPage(node, '/play/account/', { as: cat });
    await settings.getByRole('checkbox', { name: /Mail me/, checked: false }).click();
    await settings.getByRole('checkbox', { name: /Mail me/, checked: true }).waitFor();
    await until(async () => (await cat.ask('{ me { mailsUnseen } }')).mailsUnseen);
    await inspect(settings, 'notification-settings');
  });
});
