import { ADMIN, describeWith, logIn, PASSWORD, playAsGuest, postgres, register, secretIn } from '@rollbook/harness';
import { startIdentityProvider, startMailServer, startNode, stranger } from '@rollbook/harness';
import { Outbox } from '@rollbook/outbox';
import { readSettings } from '@rollbook/server';
import { CommandBus } from '@nestjs/cqrs';
import { apiTokenOf, dumpOf, enter, ME, mutation, rowsIn, SIGN_IN } from '../accounts.fixture';
import { EnsureAdmin } from '../ensure-admin';

const SITE = { url: 'https://games.example' };
const VISIT = '{ url secret }';

describe('the settings of OpenID Connect', () => {
  const client = { ROLLBOOK_OIDC_CLIENT_ID: 'games', ROLLBOOK_OIDC_CLIENT_SECRET: 'secret' };
  it.each([
    [client, 'ROLLBOOK_OIDC_ISSUER must be set'],
    [
      { ROLLBOOK_OIDC_ISSUER: 'https://id.example', ROLLBOOK_OIDC_CLIENT_ID: 'games' },
      'ROLLBOOK_OIDC_CLIENT_SECRET must be set',
    ],
    [{ ...client, ROLLBOOK_OIDC_ISSUER: 'http://127.0.0.1.example' }, 'ROLLBOOK_OIDC_ISSUER must be an https URL'],
    [{ ROLLBOOK_PASSWORD_LOGIN: 'off' }, 'ROLLBOOK_OIDC_ISSUER must be set'],
  ])('stop the start when they are %j', (env, message) => expect(() => readSettings(env)).toThrow(message));
});

describeWith(['PostgreSQL'], 'OpenID Connect', () => {
  /** `strict` is a second node on the same store, with password log-in off. */
  let idp, smtp, node, strict, nobody, whileDown;
  beforeAll(async () => {
    [idp, smtp] = await Promise.all([startIdentityProvider(), startMailServer()]);
    const env = { ...(await postgres.create()), ...idp.env, ...smtp.env, ROLLBOOK_PUBLIC_URL: SITE.url };
    node = await startNode(env);
    strict = await startNode({ ...env, ROLLBOOK_PASSWORD_LOGIN: 'off' }, { role: 'api' });
    nobody = stranger(node);
    whileDown = await nobody.fail(mutation('beginOidcSignIn', {}, VISIT));
    idp.serve(SITE);
  });

  async function visit(visitor, user, begin = 'beginOidcSignIn', args = {}) {
    const { url, secret } = await visitor.ask(mutation(begin, args, VISIT));
    return { secret, response: await idp.visit(url, user) };
  }
  const signIn = async (user, at = node) => enter(stranger(at), 'completeOidcSignIn', await visit(nobody, user));
  const beginLink = (player, user, proof = { password: PASSWORD }) => visit(player, user, 'beginOidcLink', proof);
  const completeLink = (back) => mutation('completeOidcLink', back, '{ id }');
  const link = async (player, user, proof?) => player.ask(completeLink(await beginLink(player, user, proof)));

  async function nextSecret({ email }) {
    node.app.get(Outbox).wake();
    return secretIn(await smtp.next(email));
  }

  it('says that the provider is down, and works once it is up, with another node finishing the sign-in', async () => {
    expect(whileDown).toMatchObject({
      code: 'UNAVAILABLE',
      message: expect.stringContaining('Acme cannot be reached'),
    });
    idp.users.ann = { preferred_username: 'Ann', email: 'ann@example.test', email_verified: true };
    const ann = await signIn('ann', strict);
    expect(await ann.ask(ME)).toMatchObject({
      name: 'Ann',
      email: 'ann@example.test',
      emailConfirmed: true,
      guest: false,
      hasPassword: false,
      identities: [{ subject: 'ann' }],
    });
    expect((await signIn('ann')).id).toBe(ann.id);
    expect((await signIn('ANN')).id).not.toBe(ann.id);
  });

  it('joins no account by its email, and takes no unverified address and no name that is one', async () => {
    const { id, account } = await register(node);
    idp.users.same = { preferred_username: account.name, email: account.email, email_verified: true };
    idp.users.unsure = { preferred_username: 'unsure@example.test', email: 'unsure@example.test' };
    for (const user of ['same', 'unsure']) {
      const made = await signIn(user);
      expect(made.id).not.toBe(id);
      expect(made.account).toMatchObject({ email: null, name: expect.stringMatching(/^\w+ \w+ \d+$/) });
    }
  });

  it.each([
    [{ nonce: 'another' }, /nonce/],
    [{ iss: 'https://other.example' }, /iss/],
    [{ aud: 'another' }, /aud/],
    [{ exp: 1 }, /exp/],
    [{ foreignKey: true }, /signature/],
  ])('signs nobody in with an ID token that has %j', async (forgery, why) => {
    const back = await visit(nobody, 'forged');
    idp.forgery = forgery;
    expect((await nobody.fail(mutation('completeOidcSignIn', back, SIGN_IN))).reason).toBe('SIGN_IN_FAILED');
    expect(node.logs.findLast((line) => line.why).why).toMatch(why);
    expect(JSON.stringify(node.logs)).not.toMatch(/eyJ/);
    expect(await rowsIn(node, `select from claims where key like '% forged'`)).toEqual([]);
  });

  it("signs nobody in with another browser's answer, a changed state or issuer, or an answer that was used", async () => {
    const [mine, theirs] = [await visit(nobody, 'me'), await visit(nobody, 'them')];
    const changed = (name, value) =>
      String(new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(mine.response)), [name]: value }));
    const stolen = changed('code', new URLSearchParams(theirs.response).get('code'));
    const fails = async (response) =>
      (await nobody.fail(mutation('completeOidcSignIn', { ...mine, response }, SIGN_IN))).reason;
    for (const response of [theirs.response, stolen, changed('state', 'x'), changed('iss', SITE.url), '']) {
      expect(await fails(response)).toBe('SIGN_IN_FAILED');
    }
    await enter(nobody, 'completeOidcSignIn', mine);
    expect(await fails(mine.response)).toBe('SIGN_IN_FAILED');
  });

  it('links an identity for the owner alone, and to one account', async () => {
    const [owner, other] = [await register(node), await register(node)];
    const begin = (proof) => mutation('beginOidcLink', proof, VISIT);
    expect((await owner.fail(begin({}))).reason).toBe('PASSWORD_NEEDED');
    expect((await owner.fail(begin({ password: 'a wrong guess' }))).reason).toBe('WRONG_PASSWORD');
    const bot = await apiTokenOf(owner);
    expect((await bot.fail(begin({ password: PASSWORD }))).code).toBe('FORBIDDEN');
    expect((await bot.fail(completeLink(await beginLink(owner, 'bot')))).code).toBe('FORBIDDEN');
    expect((await owner.fail(completeLink(await visit(nobody, 'thief')))).reason).toBe('LINK_ENDED');

    const back = await beginLink(owner, 'owner');
    expect((await other.fail(completeLink(back))).reason).toBe('LINK_ENDED');
    await owner.at(strict).ask(completeLink(back));
    expect((await owner.fail(completeLink(back))).reason).toBe('LINK_ENDED');
    expect((await signIn('owner')).id).toBe(owner.id);
    await expect(link(other, 'owner')).rejects.toMatchObject({ reason: 'IDENTITY_TAKEN' });

    const [{ id }] = (await owner.ask('{ me { identities { id } } }')).identities;
    const unlink = mutation('unlinkIdentity', { id, password: PASSWORD }, '{ id }');
    expect((await owner.at(strict).fail(unlink)).reason).toBe('LAST_WAY_IN');
    await owner.ask(unlink);
    expect((await signIn('owner')).id).not.toBe(owner.id);
  });

  it('registers a guest, whose made-up password is then gone', async () => {
    const old = await register(node, { email: 'k@guest.invalid' });
    expect((await logIn(strict, { email: 'k@guest.invalid', password: PASSWORD })).id).toBe(old.id);
    for (const guest of [await playAsGuest(strict), old]) {
      await link(guest, guest.id, {});
      expect(await (await signIn(guest.id)).ask(ME)).toMatchObject({
        id: guest.id,
        guest: false,
        email: null,
        hasPassword: false,
      });
    }
  });

  it.each([
    ['before the address was confirmed', false, ['link', 'confirm']],
    ['after its reader confirmed it for a stranger', false, ['click', 'link']],
    ['under an earlier address', false, ['confirm', 'link', 'move']],
    ['after the owner confirmed the address', true, ['confirm', 'link']],
  ])('an identity that was linked %s outlives a reset: %s', async (_, outlives, steps) => {
    const player = await register(node);
    const { account } = player;
    const confirm = mutation('confirmEmail', { token: await nextSecret(account) });
    const actions = {
      link: () => link(player, player.id),
      confirm: () => player.ask(confirm),
      click: () => nobody.ask(confirm),
      async move() {
        account.email = `moved-${account.email}`;
        await player.ask(mutation('changeEmail', { email: account.email, currentPassword: PASSWORD }, '{ id }'));
        await nextSecret(account);
      },
    };
    for (const step of steps) await actions[step]();
    await nobody.ask(mutation('requestPasswordReset', { email: account.email }));
    await enter(nobody, 'completePasswordReset', { token: await nextSecret(account), password: 'a new password' });
    expect((await signIn(player.id)).id === player.id).toBe(outlives);
  });

  it("leaves no identity to whoever registered the operator's address first", async () => {
    const squatter = await register(node);
    await link(squatter, 'squatter');
    await node.app
      .get(CommandBus)
      .execute(new EnsureAdmin({ email: squatter.account.email, password: 'the real admin' }));
    expect((await signIn('squatter')).id).not.toBe(squatter.id);
  });

  it('gives an account an email and then a password, just after a sign-in', async () => {
    const [player, email] = [await signIn('settling'), 'settling@example.test'];
    const setPassword = mutation('changePassword', { newPassword: PASSWORD });
    expect((await player.fail(setPassword)).reason).toBe('NO_EMAIL');
    await player.ask(mutation('changeEmail', { email }, '{ id }'));
    await player.ask(setPassword);
    expect((await logIn(node, { email, password: PASSWORD })).id).toBe(player.id);
    expect((await player.fail(setPassword)).reason).toBe('PASSWORD_NEEDED');
  });

  it('lets no banned account in', async () => {
    const { id: accountId } = await signIn('cheat');
    await (await logIn(node)).ask(mutation('banAccount', { accountId, reason: 'Cheating.' }, '{ id }'));
    await expect(signIn('cheat')).rejects.toMatchObject({ reason: 'BANNED' });
  });

  it('with password log-in off, leaves passwords to admins', async () => {
    const [{ email }, visitor] = [(await register(node)).account, stranger(strict)];
    expect(await visitor.ask('{ signInOptions { passwords provider } }')).toEqual({
      passwords: false,
      provider: 'Acme',
    });
    const logInWith = (password) => visitor.fail(mutation('logIn', { email, password }, SIGN_IN));
    expect(await logInWith(PASSWORD)).toEqual(await logInWith('a wrong guess'));
    for (const refused of [
      mutation('register', { email: 'new@example.test', password: PASSWORD }, SIGN_IN),
      mutation('requestPasswordReset', { email }),
      mutation('completePasswordReset', { token: 'any', password: PASSWORD }, SIGN_IN),
    ]) {
      expect((await visitor.fail(refused)).reason).toBe('PASSWORDS_OFF');
    }
    expect((await logIn(strict)).account.email).toBe(ADMIN.email);
  });

  it('erases an account, and its identity, only after a fresh sign-in', async () => {
    const stale = await signIn('leaving-for-good');
    node.clock.advance(11 * 60_000);
    for (const risky of [mutation('eraseMe'), mutation('changeEmail', { email: 'thief@example.test' }, '{ id }')]) {
      expect((await stale.fail(risky)).reason).toBe('SIGN_IN_AGAIN');
    }
    expect(await (await signIn('leaving-for-good')).ask(mutation('eraseMe'))).toBe(true);
    expect(await dumpOf(node)).not.toContain('leaving-for-good');
    expect((await signIn('leaving-for-good')).id).not.toBe(stale.id);
  });
});
