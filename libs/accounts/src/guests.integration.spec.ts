import { logIn, PASSWORD, playAsGuest, register, startMatch, startNode, stranger } from '@rollbook/harness';
import { DAY_MS } from './account';
import { apiTokenOf, enter, ME, mutation, SIGN_IN } from './accounts.fixture';

let count = 0;
const form = () => ({ email: `guest${++count}@example.test`, password: PASSWORD });

describe('a guest', () => {
  let node;
  beforeAll(async () => (node = await startNode()));

  const guestOfTheFirstRelease = () =>
    register(node, { email: `k${++count}@guest.invalid`, password: 'made up by a browser' });

  it('has a name that nobody else has, and no email or password', async () => {
    const guest = await enter(stranger(node), 'playAsGuest', { name: 'Passing By' });
    expect(await guest.ask(ME)).toMatchObject({ name: 'Passing By', guest: true, email: null, hasPassword: false });
    expect((await guest.fail(mutation('playAsGuest', { name: 'passing by' }, SIGN_IN))).reason).toBe('NAME_TAKEN');
    const change = mutation('changeEmail', { email: 'guest@example.test' }, '{ id }');
    expect((await guest.fail(change)).reason).toBe('GUEST');
  });

  it.each([
    ['of today', () => playAsGuest(node)],
    ['of the first release', guestOfTheFirstRelease],
  ])('%s keeps its name and its rated match when it registers', async (_, make) => {
    const [guest, rival, credentials] = [await make(), await register(node), form()];
    const match = await startMatch([guest, rival], { rated: true });
    expect((await guest.ask(ME)).guest).toBe(true);
    const taken = { ...credentials, email: rival.account.email };
    expect((await guest.fail(mutation('register', taken, SIGN_IN))).reason).toBe('EMAIL_TAKEN');

    await enter(guest, 'register', credentials);
    const player = await logIn(node, credentials);
    expect(await player.ask(ME)).toMatchObject({ ...guest.account, email: credentials.email, guest: false });
    expect((await player.ask('{ me { matches { nodes { id } } } }')).matches.nodes).toEqual([{ id: match.id }]);
    expect((await enter(player, 'register', form())).id).not.toBe(guest.id);
  });

  it('of the first release is none once it has a password of its own, which a token alone cannot replace', async () => {
    const old = await guestOfTheFirstRelease();
    await old.ask(mutation('changePassword', { currentPassword: 'made up by a browser', newPassword: PASSWORD }));
    expect((await enter(old, 'register', form())).id).not.toBe(old.id);
    expect((await old.fail(mutation('eraseMe'))).reason).toBe('PASSWORD_NEEDED');
  });

  it('is registered once when two try at once, and never by its API token', async () => {
    const guest = await playAsGuest(node);
    expect((await (await apiTokenOf(guest)).fail(mutation('register', form(), SIGN_IN))).code).toBe('FORBIDDEN');
    const answers = await Promise.all([form(), form()].map((each) => guest.send(mutation('register', each, SIGN_IN))));
    expect(answers.filter(({ data }) => data?.register.account.id === guest.id)).toHaveLength(1);
  });

  it('is neither made an admin nor given a password, with which it could not log in', async () => {
    const [admin, { id: accountId }] = [await logIn(node), await playAsGuest(node)];
    expect((await admin.fail(mutation('grantAdmin', { accountId }, '{ id }'))).reason).toBe('GUEST');
    expect((await admin.fail(mutation('resetPassword', { accountId, reason: 'Asked.' }))).reason).toBe('NO_EMAIL');
  });

  it('has a token that lasts until 30 days after it registers', async () => {
    const guest = await playAsGuest(node);
    node.clock.advance(31 * DAY_MS);
    await enter(guest, 'register', form());
    expect((await guest.ask(ME)).guest).toBe(false);
    node.clock.advance(30 * DAY_MS);
    expect((await guest.fail(ME)).code).toBe('UNAUTHENTICATED');
  });
});
