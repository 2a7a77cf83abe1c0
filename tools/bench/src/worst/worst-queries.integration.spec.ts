import { GraphQLSchemaHost } from '@nestjs/graphql';
import { catalog } from '@rollbook/catalog';
import { logIn, startNode } from '@rollbook/harness';
import { LIMITS, POINTS } from '@rollbook/server';
import { getIntrospectionQuery } from 'graphql';
import { asLargestQuery, ownOperations } from './own-operations.fixture';
import { buildWorld } from './world';
import { worstQueries } from './worst-queries';

/** The benchmark runs the same queries on the whole budget. */
const SMALL_BUDGET = 10_000;

/** What the node is seen to do, counted apart from its meter. */
const done = { events: 0, views: 0 };
let node, schema, world;

beforeAll(async () => {
  const games = catalog.map((game) => ({ ...game, view: (...args) => (done.views++, game.view(...args)) }));
  node = await startNode(undefined, { games });
  ({ schema } = node.app.get(GraphQLSchemaHost));
  world = await buildWorld(node, { matches: 2, sample: 1500 });
  const { log } = node.store;
  const stream = log.stream.bind(log);
  log.stream = async (...args) => {
    const events = await stream(...args);
    done.events += events.length;
    return events;
  };
});

async function send(query, token = world.token) {
  Object.assign(done, { events: 0, views: 0 });
  const response = await fetch(`${node.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify({ query }),
  });
  const text = await response.text();
  return { ...JSON.parse(text), ...done, bytes: text.length, cost: Number(response.headers.get('x-operation-cost')) };
}

it('charges for all that the worst query of every cycle and field does, and stops it at the budget', async () => {
  const queries = await worstQueries(schema, world, async (query) => {
    const { data, errors } = await send(query);
    return errors ? undefined : data;
  });
  const { cost: budget } = LIMITS;
  const answers = [];
  try {
    Object.assign(LIMITS, { cost: SMALL_BUDGET });
    for (const { name, query } of queries) answers.push({ name, ...(await send(query)) });
  } finally {
    Object.assign(LIMITS, { cost: budget });
  }

  const namesWhere = (test) => answers.filter(test).map(({ name }) => name);
  const isStopped = ({ errors }) => errors?.[0].extensions.reason === 'TOO_COSTLY';
  // One read may be in flight when its operation is stopped, and is then counted with the next.
  const IN_FLIGHT = 1000;
  expect({
    notAccepted: namesWhere((answer) => answer.data === undefined && !isStopped(answer)),
    pastTheBudget: namesWhere((answer) => answer.cost > SMALL_BUDGET && !isStopped(answer)),
    // A DateTime is charged as the number that it is made from.
    unchargedBytes: namesWhere(({ errors, bytes, cost }) => !errors && bytes * POINTS.byte > 2.5 * cost + 10),
    unchargedEvents: namesWhere(({ events, cost }) => (events - IN_FLIGHT) * POINTS.event > cost),
    unchargedViews: namesWhere(({ views, cost }) => views * POINTS.field > cost),
    faults: node.logs.filter(({ level }) => level === 'error'),
  }).toEqual({
    notAccepted: [],
    pastTheBudget: [],
    unchargedBytes: [],
    unchargedEvents: [],
    unchargedViews: [],
    faults: [],
  });
  const knownToBeCostly = [
    'cycle Account.characters Character.owner',
    'cycle Match.at',
    'cycle __Field.type __Type.fields',
    ...['frames', 'events', 'record', 'view'].map((field) => `Match.${field}`),
  ];
  expect(knownToBeCostly.filter((name) => !namesWhere(isStopped).includes(name))).toEqual([]);
});

it('leaves our own operations, the documented ones and introspection well inside the budget', async () => {
  const { token } = await logIn(node);
  const operations = ownOperations().map(([name, document]) => [name, asLargestQuery(document, schema, world)]);
  expect(operations.length).toBeGreaterThan(100);
  const answers = [];
  for (const [name, query] of [...operations, ['introspection', getIntrospectionQuery()]]) {
    const answer = await send(query);
    answers.push({ name, ...(answer.errors?.[0].extensions.code === 'FORBIDDEN' ? await send(query, token) : answer) });
  }

  expect(answers.filter(({ data }) => data === undefined).map(({ name, errors }) => [name, errors])).toEqual([]);
  expect(answers.filter(({ cost }) => cost > LIMITS.cost / 4).map(({ name, cost }) => [name, cost])).toEqual([]);
  expect(answers.find(({ name }) => name === 'MatchStretch').data.match.seenBy.frames).toHaveLength(50);
});
