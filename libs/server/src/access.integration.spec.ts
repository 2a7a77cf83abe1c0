import { GraphQLSchemaHost } from '@nestjs/graphql';
import { ACCESS_RULES, ApiError, ApiRequest, enforceAccess } from '@rollbook/api';
import { logIn, registerMany, startNode } from '@rollbook/harness';
import { buildSchema, isObjectType } from 'graphql';
import { Gateway } from './transport/gateway';

/** All that a stranger may change. */
const OPEN_MUTATIONS = [
  'Mutation.beginOidcSignIn',
  'Mutation.completeOidcSignIn',
  'Mutation.completePasswordReset',
  'Mutation.confirmEmail',
  'Mutation.logIn',
  'Mutation.playAsGuest',
  'Mutation.register',
  'Mutation.requestPasswordReset',
];
const PASSED = 'passed';

describe('access to every field of the schema', () => {
  let fields, callers, owner;
  beforeAll(async () => {
    const node = await startNode();
    const [admin, [player, rival, banned]] = [await logIn(node), await registerMany(node, 3)];
    await admin.ask(`mutation { banAccount(accountId: "${banned.id}", reason: "For the test.") { id } }`);
    owner = player.id;
    const identify = async (visitor) => node.app.get(Gateway).identify(visitor?.token ?? null);
    callers = Object.fromEntries(
      await Promise.all(
        Object.entries({ stranger: null, player, rival, banned, admin }).map(async ([who, visitor]) => [
          who,
          await identify(visitor),
        ]),
      ),
    );
    fields = Object.values(node.app.get(GraphQLSchemaHost).schema.getTypeMap())
      .filter((type) => isObjectType(type) && !type.name.startsWith('__'))
      .flatMap((type) =>
        Object.values(type.getFields()).map((field) => ({ name: `${type.name}.${field.name}`, type, field })),
      );
  });

  /** Calls the served resolver with a source and arguments that trip as soon as anything behind the guard is run. */
  async function verdict({ field }, caller) {
    const trip = () => {
      throw new ApiError('REFUSED', PASSED);
    };
    const source = new Proxy({ id: owner }, { get: (target, key) => (key === 'id' ? target.id : trip()) });
    const request = new ApiRequest('test', caller, () => '');
    request.sender = trip;
    try {
      const result = await (field.subscribe ?? field.resolve)(
        source,
        new Proxy({}, { get: trip, ownKeys: trip }),
        request,
        { fieldName: field.name },
      );
      await result?.return?.();
      return result === null && field.extensions.access === 'owner' ? null : PASSED;
    } catch ({ code }) {
      return code === 'UNAUTHENTICATED' || code === 'FORBIDDEN' ? code : PASSED;
    }
  }

  it('has a stated rule', () => {
    expect(fields.length).toBeGreaterThan(500);
    expect(
      fields.filter(({ field }) => !ACCESS_RULES.includes(field.extensions.access)).map(({ name }) => name),
    ).toEqual([]);
  });

  it.each([
    ['player', { stranger: 'UNAUTHENTICATED', player: PASSED, rival: PASSED, banned: 'FORBIDDEN', admin: PASSED }],
    ['owner', { stranger: null, player: PASSED, rival: null, banned: 'FORBIDDEN', admin: PASSED }],
    [
      'admin',
      { stranger: 'UNAUTHENTICATED', player: 'FORBIDDEN', rival: 'FORBIDDEN', banned: 'FORBIDDEN', admin: PASSED },
    ],
  ])('with the rule %s lets just those through', async (rule, expected) => {
    const ruled = fields.filter(({ field }) => field.extensions.access === rule);
    expect(ruled.length).toBeGreaterThan(3);
    for (const walked of ruled) {
      const verdicts = {};
      for (const [who, caller] of Object.entries(callers)) verdicts[who] = await verdict(walked, caller);
      // Some owner's fields are null for an admin too, which is stricter than the rule.
      if (rule === 'owner' && verdicts.admin === null) verdicts.admin = PASSED;
      expect([walked.name, verdicts]).toEqual([walked.name, expected]);
    }
  });

  it("is for admins alone under admin, and for nobody's mutation but a way in without a token", () => {
    const open = ({ field }) => field.extensions.access === 'anyone';
    expect(fields.filter(({ type, field }) => type.name === 'Admin' && field.extensions.access !== 'admin')).toEqual(
      [],
    );
    expect(
      fields
        .filter((walked) => walked.type.name === 'Mutation' && open(walked))
        .map(({ name }) => name)
        .sort(),
    ).toEqual(OPEN_MUTATIONS);
  });

  it('keeps a server from starting while one field has no rule, even on a type that has', () => {
    const schema = buildSchema('type Query { plain: Int, added: Int }');
    schema.getQueryType().extensions = { access: 'anyone' };
    expect(() => enforceAccess(schema, new Set(['Query.added']))).toThrow('Query.added does not state who may use it.');
  });
});
