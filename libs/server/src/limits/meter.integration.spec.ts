import { stat } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { conquest } from '@rollbook/conquest';
import { guarded, runSoon } from '@rollbook/guard';
import { buildSchema } from 'graphql';
import { AdmittedRequest, execute } from '../transport/execute';
import { Allowances } from './allowance';
import { Documents } from './documents';
import { SLOTS } from './fair-queue';
import { LIMITS, POINTS } from './limits';
import { meterFields } from './meter-fields';

/** The meter has never heard of these fields, like any that is added later. */
const schema = buildSchema(`
  scalar JSON
  type Query { things(count: Int!): [Thing!]!, blob(length: Int!): JSON }
  type Mutation { make(count: Int!): [Thing!]! }
  type Thing { number: Int!, blob: String, things(count: Int!): [Thing!]!, stored: Int!, page(first: Int): Int!, unseen(first: Int): Int!, failing: Int, slow: Int, hint: JSON, plan: JSON }`);
meterFields(schema);
const documents = new Documents(schema);

let node, seen;
beforeEach(() => {
  node = new Allowances({ now: () => 0 }, true);
  seen = { numbers: 0, queries: 0, mostQueries: 0, made: 0 };
});

async function query() {
  seen.mostQueries = Math.max(seen.mostQueries, ++seen.queries);
  await setImmediate();
  await setImmediate();
  return seen.queries--;
}

const game = guarded(conquest);
function compute(ms = 2) {
  for (const end = performance.now() + ms; performance.now() < end;);
}

const things = ({ count }) => Array.from({ length: count }, (_, index) => thing(index));
const thing = (index) => ({
  number: () => (seen.numbers++, index),
  things,
  stored: query,
  page: query,
  unseen: query,
  blob: 'x'.repeat(40_000),
  failing: () => Promise.reject(new Error('No.')),
  slow: () => compute(),
  hint: () => runSoon(game, () => (compute(), {})),
  plan() {
    seen.mostQueries = Math.max(seen.mostQueries, ++seen.queries);
    return runSoon(game, () => (compute(SLOTS), {})).finally(() => seen.queries--);
  },
});
const root = {
  things,
  blob: ({ length }) => ({ deep: ['x'.repeat(length)] }),
  make: (args) => (seen.made++, things(args)),
};

async function run(text, { caller = 'someone', isGone = () => false } = {}) {
  const operation = documents.read({ query: text });
  const origin = { id: 'test', token: null, findAddress: () => '', isGone };
  const request = new AdmittedRequest(origin, null, node.of(caller), operation, () => undefined);
  const { data, errors } = await execute(schema, request, operation, root);
  const { code, reason } = errors?.[0].originalError ?? {};
  return { data, stopped: reason ?? code, cost: request.cost };
}

async function withLimits(changes, work) {
  const before = { ...LIMITS };
  Object.assign(LIMITS, changes);
  return work().finally(() => Object.assign(LIMITS, before));
}

const ENDLESS = `${'{ things(count: 50) '.repeat(8)}{ number }${' }'.repeat(8)}`;

it('charges for the fields, objects and bytes that an answer really has', async () => {
  const costs = await Promise.all([0, 1, 1001].map((count) => run(`{ things(count: ${count}) { number } }`)));
  const each = costs[1].cost - costs[0].cost;
  expect(each).toBeGreaterThan(POINTS.object + POINTS.field);
  expect((costs[2].cost - costs[1].cost) / 1000).toBeCloseTo(each, -0.5);
  expect(costs[2].data.things.map(({ number }) => number)).toEqual([...Array(1001).keys()]);
  expect((await run('{ blob(length: 80000) }')).cost).toBeGreaterThan(80_000 * POINTS.byte);
});

it.each([
  ['a cycle of unpaged lists', ENDLESS],
  ['one large value', '{ blob(length: 500000) }'],
  ['a long alias', `{ things(count: 100) { ${'a'.repeat(5000)}: number } }`],
  ['errors', '{ things(count: 300) { failing } }'],
  ['queries', '{ things(count: 200) { page } }'],
  [
    'introspection',
    `{ ${[...Array(100).keys()].map((n) => `a${n}: __schema { types { fields { name type { name } } } }`).join(' ')} }`,
  ],
])('stops %s past the budget, and does no more', (_, text) =>
  withLimits({ cost: 50_000 }, async () => {
    expect(await run(text)).toMatchObject({ data: undefined, stopped: 'TOO_COSTLY' });
    const { numbers } = seen;
    for (let turn = 0; turn < 5; turn++) await setImmediate();
    expect([seen.numbers, node.unfinished]).toEqual([numbers, expect.closeTo(0)]);
    expect(numbers).toBeLessThan(50_000 / POINTS.object);
  }),
);

it.each(['slow', 'hint'])('stops fields like %s that compute for long, however little they answer', (field) =>
  withLimits({ computingMs: 20 }, async () => {
    expect((await run(`{ things(count: 100) { ${field} } }`)).stopped).toBe('TOO_COSTLY');
  }),
);

it("queues a caller's slow game code one job at a time, so that a move waits behind no more", async () => {
  await run('{ things(count: 1) { plan } }');
  expect((await run('{ things(count: 4) { plan } }')).data.things).toHaveLength(4);
  expect(seen.mostQueries).toBe(1);
});

it('stops a query whose caller has gone, but carries out a command', async () => {
  const { stopped, cost } = await run(ENDLESS, { isGone: () => seen.numbers > 5000 });
  expect([stopped, cost < LIMITS.cost / 10]).toEqual(['UNAVAILABLE', true]);
  const { data } = await run('mutation { a: make(count: 600) { number } b: make(count: 1) { stored } }', {
    isGone: () => true,
  });
  expect([data.a.length, seen.made]).toEqual([600, 2]);
});

it('says that a command was carried out when its answer is stopped', () =>
  withLimits({ cost: 1000 }, async () => {
    expect(await run('mutation { make(count: 1000) { number } }')).toMatchObject({
      data: null,
      stopped: 'ANSWER_TOO_COSTLY',
    });
  }));

it('lets the event loop turn during long work, and serves others meanwhile, of the same caller too', async () => {
  let gone = false;
  const long = run(ENDLESS, { isGone: () => gone });
  for (const caller of ['another', 'someone']) {
    await setImmediate();
    expect((await run('{ things(count: 3) { stored } }', { caller })).data.things).toHaveLength(3);
  }
  gone = true;
  // It had not yet reached its budget.
  expect((await long).stopped).toBe('UNAVAILABLE');
});

it('makes a caller rest after one long piece of work, and nobody else', async () => {
  // From an answer of the system, the next turn is reached before any timer.
  await stat('.');
  node.of('someone').charge(50_000);
  await setImmediate();
  expect(['someone', 'another'].map((caller) => node.of(caller).queue.mayRun(0))).toEqual([false, true]);
});

it.each([
  ['stored', SLOTS],
  ['page', 2],
])("lets few of a caller's fields like %s wait at once, over all its operations", async (field, most) => {
  const answers = await Promise.all([1, 2, 3].map(() => run(`{ things(count: 40) { ${field} } }`)));
  expect(answers.map(({ data }) => data.things.length)).toEqual([40, 40, 40]);
  // On a machine that stalls, a second set may be let in.
  expect(seen.mostQueries).toBeGreaterThanOrEqual(most);
  expect(seen.mostQueries).toBeLessThanOrEqual(2 * most);
});

it('holds a field to that from its first use, even when all its copies were queued before one had run', async () => {
  const copies = Array.from({ length: 50 }, (_, index) => `a${index}: unseen`).join(' ');
  // The large value uses up the caller's share of this turn of the event loop.
  const { data } = await run(`{ things(count: 1) { blob ${copies} } }`);
  expect([data.things[0].a49 > 0, seen.mostQueries <= 4]).toEqual([true, true]);
});

it("does not keep a caller's other work behind fields that wait for long", async () => {
  const stuck = { things: () => [{ page: () => new Promise(() => undefined) }] };
  const operation = documents.read({ query: '{ things(count: 1) { a: page b: page } }' });
  const origin = { id: 'test', token: null, findAddress: () => '', isGone: () => false };
  void execute(
    schema,
    new AdmittedRequest(origin, null, node.of('someone'), operation, () => undefined),
    operation,
    stuck,
  );
  expect((await run('{ things(count: 1) { page } }')).data.things).toHaveLength(1);
});

it.each([
  ['a caller', { unfinishedOfCaller: 100_000 }, () => 'someone', 'TOO_MUCH_WORK'],
  ['the node', { unfinishedOnNode: 100_000 }, (index) => `caller ${index}`, 'UNAVAILABLE'],
])('bounds the unfinished answers of %s, and lets one finish', (_, limits, callerOf, code) =>
  withLimits(limits, async () => {
    const text = '{ things(count: 110) { things(count: 110) { number } } }';
    const answers = await Promise.all([0, 1, 2].map((index) => run(text, { caller: callerOf(index) })));
    const stops = answers.map(({ stopped }) => stopped);
    expect(stops).toEqual(expect.arrayContaining([code, undefined]));
  }),
);
