import { readFileSync } from 'node:fs';
import { button, describeWith, fillRegistration, inspect, linkIn, logIn, openPage, PAGES } from '@rollbook/harness';
import { PASSWORD, quickestWay, region, register, registerConfirmed, startIdentityProvider } from '@rollbook/harness';
import { startMailServer, startNode, Visitor } from '@rollbook/harness';

describeWith(['Chromium'], 'an account in the browser', () => {
  let node, smtp, idp;
  beforeAll(async () => {
    [smtp, idp] = await Promise.all([startMailServer(), startIdentityProvider()]);
    node = await startNode({ ...(await quickestWay.create()), ...smtp.env, ...idp.env }, { pages: PAGES });
    idp.serve(node);
  });

  const kept = (page, key) => page.evaluate(`localStorage["rollbook.${key}"]`);
  const whoIs = async (page) =>
    new Visitor(node.url, await kept(page, 'token')).ask('{ me { id guest emailConfirmed } }');

  async function passAcme(page, user) {
    await page.getByLabel('Acme user').fill(user);
    await button(page, 'Continue').click();
  }

  it("registers the first release's guest after it has logged out, and confirms its address", async () => {
    const guest = await register(node, { email: 'k7@guest.invalid', password: 'made-up-by-a-browser' });
    const page = await openPage(node, '/play/account/', { as: guest });
    await page.evaluate('localStorage["rollbook.guest"] = "k7@guest.invalid made-up-by-a-browser"');
    await region(page, 'Keep this account').waitFor();
    await inspect(page, 'settings-guest');
    await button(page, 'Log out').click();
    await page.getByLabel('Keep what I played here as a guest').waitFor();
    await inspect(page, 'welcome-provider');
    await fillRegistration(page, 'Settler');
    await page.getByText('settler@example.test is not confirmed yet').waitFor();
    expect(await kept(page, 'guest')).toBeUndefined();
    await inspect(page, 'settings');

    const link = linkIn(await smtp.next('settler@example.test'));
    await page.goto(link);
    await button(page, 'Confirm').waitFor();
    await inspect(page, 'confirm');
    expect(await whoIs(page)).toEqual({ id: guest.id, guest: false, emailConfirmed: false });
    await button(page, 'Confirm').click();
    await page.getByText('Your address is confirmed.').waitFor();
    expect((await whoIs(page)).emailConfirmed).toBe(true);
  });

  it('resets a forgotten password, and offers a new link for a used one', async () => {
    const {
      id,
      account: { email },
    } = await registerConfirmed(node, smtp);
    const page = await openPage(node, '/play/account/confirm/#token=altered', { colorScheme: 'dark' });
    await page.getByText('This link has expired').waitFor();
    await button(page, 'Forgot your password?').click();
    await page.getByLabel('Email').fill(email);
    await button(page, 'Send me a link').click();
    await page.getByText('a link is on its way').waitFor();

    const link = linkIn(await smtp.next(email));
    await page.goto(link);
    await page.getByLabel('New password').fill('a new password');
    await inspect(page, 'reset');
    await button(page, 'Set the password').click();
    await page.getByText('The password is set.').waitFor();
    expect([(await whoIs(page)).id, (await logIn(node, { email, password: 'a new password' })).id]).toEqual([id, id]);
    await page.reload();
    await page.getByText('This link has expired').waitFor();
    await button(page, 'Send me a link').waitFor();
    await inspect(page, 'reset-used');
  });

  it('links the identity provider, signs in through it, downloads its data and erases itself', async () => {
    const player = await register(node);
    const page = await openPage(node, '/play/account/', { as: player, api: idp.url });
    await button(page, 'Link a sign-in').click();
    await page.getByRole('dialog').getByLabel('Password').fill(PASSWORD);
    await button(page, 'Go on').click();
    await passAcme(page, 'linker');
    await button(page, 'Unlink').waitFor();
    await inspect(page, 'settings-linked');
    await button(page, 'Log out').click();
    await button(page, 'Sign in with Acme').click();

    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download my data').click()]);
    expect(JSON.parse(readFileSync(await file.path(), 'utf8')).account).toMatchObject(player.account);
    await button(page, 'Erase my account').click();
    await page.getByRole('dialog').getByLabel('Password').fill(PASSWORD);
    await inspect(page, 'erase');
    await button(page, 'Erase it for good').click();
    await page.getByText('Your account is erased.').waitFor();
    expect(await page.getByText('You have been logged out').count()).toBe(0);
    await expect(logIn(node, { ...player.account, password: PASSWORD })).rejects.toMatchObject({
      code: 'UNAUTHENTICATED',
    });
  });

  it("is not lured into another's sign-in or off the site, and registers a guest through the provider", async () => {
    const { url } = await new Visitor(node.url).ask('mutation { beginOidcSignIn { url } }');
    const lure = `/play/account/oidc/${await idp.visit(url, 'lurer')}&from=https://foe.example/`;
    const page = await openPage(node, lure, { api: idp.url });
    await page.getByText('This sign-in did not begin in this browser').waitFor();
    await inspect(page, 'oidc-failed');
    expect(await kept(page, 'token')).toBeUndefined();
    expect(await page.getByRole('link', { name: 'Go back' }).getAttribute('href')).toBe('/play/');

    await page.goto('/play/account/?from=here');
    await button(page, 'Play as a guest').click();
    await button(page, 'Register with Acme').waitFor();
    const { id } = await whoIs(page);
    await button(page, 'Register with Acme').click();
    await passAcme(page, 'newcomer');
    await button(page, 'Unlink').waitFor();
    expect(page.url()).toBe(`${node.url}/play/account/?from=here`);
    expect(await whoIs(page)).toMatchObject({ id, guest: false });
    expect(await kept(page, 'guest')).toBeUndefined();
  });
});
