import { linkIn, logIn, PASSWORD, playAsGuest, quickestWay, register, secretIn } from '@rollbook/harness';
import { startMailServer, startNode, stranger, until } from '@rollbook/harness';
import { Outbox } from '@rollbook/outbox';
import { apiTokenOf, dumpOf, enter, ME, mutation, rowsIn, SIGN_IN } from '../accounts.fixture';

const ASK_AGAIN = mutation('requestEmailConfirmation');
const NEW_PASSWORD = 'a password of my own';

describe('a link by mail', () => {
  let node, smtp, nobody;
  beforeAll(async () => {
    smtp = await startMailServer();
    const settings = { ROLLBOOK_PUBLIC_URL: 'https://games.example', ROLLBOOK_RATE_LIMITS: 'on' };
    node = await startNode({ ...(await quickestWay.create()), ...smtp.env, ...settings });
    nobody = stranger(node);
  });

  const confirm = (token) => mutation('confirmEmail', { token });
  const reset = (token, password = NEW_PASSWORD) => mutation('completePasswordReset', { token, password }, SIGN_IN);
  const askForReset = (email) => nobody.ask(mutation('requestPasswordReset', { email }));
  const changeEmail = (email) => mutation('changeEmail', { email, currentPassword: PASSWORD }, '{ emailConfirmed }');
  const allSent = () =>
    until(async () => (await rowsIn(node, `select from outbox where state = 'PENDING'`)).length === 0);

  async function nextSecret(email) {
    node.app.get(Outbox).wake();
    return secretIn(await smtp.next(email));
  }
  async function withBothLinks() {
    const player = await register(node);
    const { email } = player.account;
    const toConfirm = await nextSecret(email);
    await askForReset(email);
    return { player, email, toConfirm, toReset: await nextSecret(email) };
  }

  it('confirms the address of a guest who registers, once, and is stored and logged nowhere', async () => {
    const [email, name] = ['first@example.test', 'Visit evil.example'];
    const player = await enter(await playAsGuest(node), 'register', { email, name, password: PASSWORD });
    const mail = await smtp.next(email);
    const token = secretIn(mail);
    expect(linkIn(mail)).toBe(`https://games.example/play/account/confirm/#token=${token}`);
    expect(mail.raw).not.toContain('evil');
    expect(await nobody.ask(`{ mailedLink(token: "${token}") { name email } }`)).toEqual({ name, email });
    expect((await player.ask(ME)).emailConfirmed).toBe(false);
    expect((await dumpOf(node)) + JSON.stringify(node.logs)).not.toContain(token);

    expect(await nobody.ask(confirm(token))).toBe(true);
    expect((await player.ask(ME)).emailConfirmed).toBe(true);
    expect((await nobody.fail(confirm(token))).reason).toBe('LINK_ENDED');
    expect(await player.ask(changeEmail('second@example.test'))).toEqual({ emailConfirmed: false });
    expect(await nobody.ask(confirm(await nextSecret('second@example.test')))).toBe(true);
  });

  it('resets a password once, and leaves whoever registered the address first with nothing', async () => {
    const { player: squatter, email, toReset } = await withBothLinks();
    const bot = await apiTokenOf(squatter);
    await askForReset(email.toUpperCase());
    const another = await nextSecret(email);
    expect((await nobody.fail(reset(toReset, 'short'))).code).toBe('BAD_USER_INPUT');

    const answers = await Promise.all([toReset, toReset, another].map((token) => nobody.send(reset(token))));
    expect(answers.map(({ errors }) => errors?.[0].extensions.reason).sort()).toEqual([
      'LINK_ENDED',
      'LINK_ENDED',
      undefined,
    ]);
    for (const held of [squatter, bot]) expect((await held.fail(ME)).code).toBe('UNAUTHENTICATED');
    await expect(logIn(node, { email, password: PASSWORD })).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    const owner = await logIn(node, { email, password: NEW_PASSWORD });
    expect(await owner.ask(ME)).toMatchObject({ id: squatter.id, emailConfirmed: true });
  });

  it('does nothing but its own job, and nothing when it is altered', async () => {
    const { toConfirm, toReset } = await withBothLinks();
    for (const wrong of [reset(toConfirm), confirm(toReset), reset(toReset.slice(1)), confirm(''), confirm('\0')]) {
      expect(await nobody.fail(wrong)).toMatchObject({
        reason: 'LINK_ENDED',
        message: expect.stringContaining('Ask for a new'),
      });
    }
    await nobody.ask(confirm(toConfirm));
    await nobody.ask(reset(toReset));
  });

  it.each([
    [
      'the address changes, even back',
      async ({ player, email }) => {
        await player.ask(changeEmail(`other-${email}`));
        await player.ask(changeEmail(email));
      },
    ],
    [
      'the password changes',
      ({ player }) => player.ask(mutation('changePassword', { currentPassword: PASSWORD, newPassword: PASSWORD })),
    ],
    ['the account is erased', ({ player }) => player.ask(mutation('eraseMe', { password: PASSWORD }))],
    ['an hour has passed', () => node.clock.advance(3_600_000)],
  ])('dies when %s', async (_, change) => {
    const links = await withBothLinks();
    await change(links);
    for (const late of [confirm(links.toConfirm), reset(links.toReset)]) {
      expect((await nobody.fail(late)).reason).toBe('LINK_ENDED');
    }
  });

  it('can be asked for again, until the address is confirmed', async () => {
    const { player, email } = await withBothLinks();
    await player.ask(ASK_AGAIN);
    await nobody.ask(confirm(await nextSecret(email)));
    expect((await player.fail(ASK_AGAIN)).reason).toBe('ALREADY_CONFIRMED');
  });

  it('lets no banned account in', async () => {
    const { player, toReset } = await withBothLinks();
    await (await logIn(node)).ask(mutation('banAccount', { accountId: player.id, reason: 'Cheating.' }, '{ id }'));
    expect((await nobody.fail(reset(toReset))).reason).toBe('BANNED');
  });

  it('goes to no address that is unknown, made up or ambiguous, and five times an hour to any other', async () => {
    const known = (await withBothLinks()).email;
    const odd = ['k@guest.invalid', `<${known}>`];
    await allSent();
    const before = smtp.mails.length;
    for (const email of odd) expect((await (await register(node, { email })).fail(ASK_AGAIN)).reason).toBe('NO_EMAIL');
    for (const email of [...odd, ...Array(6).fill(known), ...Array(6).fill('unknown@example.test')]) {
      expect(await askForReset(email)).toBe(true);
    }
    await allSent();
    expect(smtp.mails.slice(before).map(({ recipients }) => recipients)).toEqual(Array(4).fill([known]));
    expect(await dumpOf(node)).not.toContain('unknown@');
  });

  it('is asked for under a rate that does not depend on the address', async () => {
    const { email } = (await register(node)).account;
    const asks = Array.from({ length: 60 }, (_, n) => `a${n}: requestPasswordReset(email: "no${n}@example.test")`);
    for (const batch of [asks, asks]) await nobody.send(`mutation { ${batch.join(' ')} }`);
    for (const asked of [email, 'unknown@example.test']) {
      await expect(askForReset(asked)).rejects.toMatchObject({ code: 'RATE_LIMITED' });
    }
  });
});
