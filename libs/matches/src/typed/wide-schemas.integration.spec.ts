import { registerMany, startMatch, startNode } from '@rollbook/harness';
import { game, z } from 'rollbook/kit';

/** Each schema, with its GraphQL type as an argument and a value of it. */
const FORMS = {
  record: [z.record(z.string(), z.int()), 'JSON!', { 'a b': 1 }],
  tuple: [z.tuple([z.int(), z.string()]), 'JSON!', [1, 'a']],
  numbers: [z.union([z.literal(2), z.literal(4)]), 'Int!', 4],
  halves: [z.literal([0.5, 1]), 'Float!', 0.5],
  card: [z.enum(['2C', 'QS']), 'JSON!', '2C'],
  answer: [z.enum(['true', 'unsure']), 'JSON!', 'true'],
  words: [z.union([z.literal('UP'), z.literal('DOWN')]), 'FormsPutWords!', 'DOWN'],
  mixed: [z.union([z.int(), z.literal('nil')]), 'JSON!', 'nil'],
  orNull: [z.union([z.int(), z.null()]), 'Int', null],
  squares: [z.object({ '1a': z.boolean() }), 'JSON!', { '1a': true }],
  empty: [z.object({}), 'JSON!', {}],
  target: [
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('Cell'), at: z.int() }),
      z.object({ type: z.literal('Pile') }),
    ]),
    'JSON!',
    { type: 'Cell', at: 3 },
  ],
};
const column = (index) => Object.fromEntries(Object.entries(FORMS).map(([name, form]) => [name, form[index]]));
const names = Object.keys(FORMS);

const forms = game({
  id: 'forms',
  title: 'Forms',
  seats: 2,
  state: column(0),
  moves: {
    Put: {
      event: 'Placed',
      choose: column(0),
      do: (state, given) => names.forEach((name) => (state[name] = given[name])),
    },
  },
  outcome: () => null,
});

const PUT = `mutation ($id: ID!, ${names.map((name) => `$${name}: ${FORMS[name][1]}`).join(', ')}) {
  formsPut(matchId: $id, ${names.map((name) => `${name}: $${name}`).join(', ')}) {
    view { ${names.join(' ')} { ... on FormsViewTargetCell { type at } } }
    events { ... on FormsPlaced { card tuple } }
  }
}`;

it('carries records, tuples, literals and any enum through the typed API, as JSON where GraphQL has no type', async () => {
  const players = await registerMany(await startNode(undefined, { games: [forms] }), 2);
  const { id } = await startMatch(players, { game: 'forms' });

  for (const wrong of [{ card: '3C' }, { numbers: 3 }, { tuple: [1] }, { target: { type: 'Hand' } }]) {
    const error = await players[0].fail(PUT, { id, ...column(2), ...wrong });
    expect(error).toMatchObject({ code: 'BAD_USER_INPUT', message: expect.stringContaining(Object.keys(wrong)[0]) });
  }
  expect(await players[0].ask(PUT, { id, ...column(2) })).toEqual({
    view: column(2),
    events: [{ card: '2C', tuple: [1, 'a'] }],
  });
});
