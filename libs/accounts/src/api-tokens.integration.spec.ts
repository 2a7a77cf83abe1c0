import { logIn, PASSWORD, register, startNode, stranger, until, Visitor } from '@rollbook/harness';
import { sql } from 'kysely';

const FIELDS = 'id name createdAt expiresAt';
const CREATE = `mutation ($name: String = "my bot", $days: Int) {
  createApiToken(name: $name, days: $days) { token apiToken { ${FIELDS} } }
}`;
const REVOKE = 'mutation ($id: ID!, $commandId: ID) { revokeApiToken(id: $id, commandId: $commandId) }';
const LIST = `query ($id: ID!) { player(id: $id) { apiTokens { ${FIELDS} } } }`;
const ME = '{ me { id } }';
const DAY = 86_400_000;

describe('an API token', () => {
  let node;
  beforeAll(async () => {
    node = await startNode();
  });

  async function tokenOf(owner, form = {}) {
    const { token, apiToken } = await owner.ask(CREATE, form);
    return { ...apiToken, token, bot: new Visitor(node.url, token, owner.account) };
  }

  it('acts as its account, and is listed only for its owner and admins', async () => {
    const [owner, other, admin] = await Promise.all([register(node), register(node), logIn(node)]);
    const { bot, id, createdAt } = await tokenOf(owner, { name: '  Würfel 🎲 ' });
    expect(await bot.ask(ME)).toEqual({ id: owner.id });

    const listed = [{ id, name: 'Würfel 🎲', createdAt, expiresAt: null }];
    const lists = await Promise.all([owner, admin, other, stranger(node)].map((v) => v.ask(LIST, { id: owner.id })));
    expect(lists.map(({ apiTokens }) => apiTokens)).toEqual([listed, listed, null, null]);
  });

  it('leaves neither itself nor its name in the log', async () => {
    const { token, id } = await tokenOf(await register(node), { name: 'a telling name' });
    const stored = JSON.stringify(await node.store.log.select(sql`true`));
    expect([id, token, 'a telling name'].map((text) => stored.includes(text))).toEqual([true, false, false]);
  });

  it('is revoked only by its owner, which also closes its socket', async () => {
    const [owner, other] = await Promise.all([register(node), register(node)]);
    const [first, second] = [await tokenOf(owner), await tokenOf(owner)];
    await first.bot.sendOverSocket(ME);
    expect(await other.fail(REVOKE, { id: first.id })).toMatchObject({ code: 'NOT_FOUND' });

    const revoking = { id: first.id, commandId: 'revoke' };
    expect([await owner.ask(REVOKE, revoking), await owner.ask(REVOKE, revoking)]).toEqual([true, true]);
    await until(() => first.bot.closes.includes(4403));
    expect(await first.bot.fail(ME)).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect((await second.bot.ask(LIST, { id: owner.id })).apiTokens).toMatchObject([{ id: second.id }]);
  });

  it('cannot make another', async () => {
    const { bot } = await tokenOf(await register(node));
    expect(await bot.fail(CREATE)).toMatchObject({ code: 'FORBIDDEN' });
  });

  it('ends when the password is changed', async () => {
    const owner = await register(node);
    const { bot } = await tokenOf(owner);
    await owner.ask(`mutation { changePassword(currentPassword: "${PASSWORD}", newPassword: "another password") }`);
    expect(await bot.fail(ME)).toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  it('needs a name, a sensible life, and room', async () => {
    const owner = await register(node);
    for (const form of [{ name: ' ' }, { name: 'x'.repeat(61) }, { name: 'a\u0000' }, { days: 0 }, { days: 3651 }]) {
      expect(await owner.fail(CREATE, form)).toMatchObject({ code: 'BAD_USER_INPUT' });
    }
    for (let made = 0; made < 20; made++) await owner.ask(CREATE);
    expect(await owner.fail(CREATE)).toMatchObject({ code: 'REFUSED', reason: 'TOO_MANY_TOKENS' });
  });

  it('outlives log-ins, and lasts for its days if it was given some', async () => {
    const owner = await register(node);
    const [lasting, brief] = [await tokenOf(owner), await tokenOf(owner, { days: 90 })];
    expect(Date.parse(brief.expiresAt) - Date.parse(brief.createdAt)).toBe(90 * DAY);

    node.clock.advance(89 * DAY);
    await logIn(node, { email: owner.account.email, password: PASSWORD });
    expect(await owner.fail(ME)).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await brief.bot.ask(ME)).toEqual({ id: owner.id });

    node.clock.advance(2 * DAY);
    expect(await brief.bot.fail(ME)).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect((await lasting.bot.ask(LIST, { id: owner.id })).apiTokens).toMatchObject([{ id: lasting.id }]);
  });
});
