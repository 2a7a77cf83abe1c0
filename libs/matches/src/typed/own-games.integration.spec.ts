import { catalog } from '@rollbook/catalog';
import { accept, defineGame, outcomeByScore, z } from 'rollbook/engine';
import { sql } from 'kysely';
import { ACT, eventsOf, readMatch, register, registerMany, runOutTheTurn } from '@rollbook/harness';
import { startMatch, startNode, until } from '@rollbook/harness';
import { createClient, GetMatch } from 'rollbook/client';

const step = z.object({ by: z.int().default(1), note: z.string().nullable() });
const added = z.object({ type: z.literal('Added'), total: z.int(), steps: z.array(step) });

/** Two seats count up to 20. Reaching 13, 14 or 15 meets a bug in one of the rules. */
const parts = {
  id: 'tally',
  title: 'Tally',
  seats: { min: 2, max: 2 },
  schemas: {
    action: z.strictObject({ type: z.literal('Add'), steps: z.array(step) }),
    event: added,
    view: z.object({ total: z.int() }),
  },
  initial: () => ({ total: 0, turns: 0 }),
  decide(state, { steps }) {
    const total = steps.reduce((sum, { by }) => sum + by, state.total);
    if (total === 13) throw new Error('A bug in decide');
    return accept({ type: 'Added', total: total === 15 ? 'fifteen' : total, steps });
  },
  evolve({ turns }, { total }) {
    if (total === 14) throw new Error('A bug in evolve');
    return { total, turns: turns + 1 };
  },
  view: ({ total }) => ({ total }),
  redact: (event) => event,
  legalActions: () => [{ type: 'Add', steps: [{ by: 10, note: null }] }],
  toAct: ({ turns }) => [turns % 2],
  outcome: ({ total }) => (total >= 20 ? outcomeByScore('TWENTY', [0, 0]) : null),
};
const tally = defineGame(parts);

const ADD = `mutation ($id: ID!, $steps: [TallyAddStepsInput!]!) {
  tallyAdd(matchId: $id, steps: $steps) { view { total } events { ... on TallyAdded { steps { by note } } } }
}`;

describe("a developer's own game", () => {
  let node, players;
  beforeAll(async () => {
    node = await startNode(undefined, { games: [...catalog, tally] });
    players = await registerMany(node, 2);
  });

  it('takes null and nothing alike for a field that has a default or may be null', async () => {
    const { id } = await startMatch(players, { game: 'tally' });
    const { events } = await players[0].ask(ADD, { id, steps: [{}, { by: null, note: null }, { by: 3, note: 'x' }] });
    expect(events[0].steps).toEqual([
      { by: 1, note: null },
      { by: 1, note: null },
      { by: 3, note: 'x' },
    ]);
  });

  it('has a bot and timeouts with no code for either', async () => {
    const { id } = await startMatch([players[0]], { game: 'tally', bots: 1, turnSeconds: 600 });
    await runOutTheTurn(node, players[0], id);
    await until(async () => (await readMatch(players[0], id)).outcome);
    const types = (await eventsOf(players[0], id)).map(({ type }) => type);
    expect(
      types
        .filter((type) => /TimedOut|Added/.test(type))
        .slice(0, 2)
        .join(),
    ).toMatch(/TurnTimedOut,.*Added/);
    expect(await readMatch(players[0], id, 'tallyView { total }')).toEqual({ tallyView: { total: 20 } });
  });

  it.each([
    ['decide throws', 13, /A bug in decide/],
    ['evolve throws', 14, /A bug in evolve/],
    ['an event breaks its schema', 15, /total/],
  ])('fails only that command when %s, and logs why', async (_, by, logged) => {
    const [{ id }, other] = [
      await startMatch(players, { game: 'tally' }),
      await startMatch(players, { game: 'tally' }),
    ];
    const before = await eventsOf(players[0], id);

    const [error, answer] = await Promise.all([
      players[0].fail(ADD, { id, steps: [{ by }] }),
      players[0].ask(ADD, { id: other.id, steps: [{ by: 2 }] }),
    ]);

    expect(error.code).toBe('INTERNAL_SERVER_ERROR');
    expect(error.message).not.toMatch(/A bug|fifteen/);
    expect(node.logs.find(({ requestId }) => requestId === error.requestId).err.message).toMatch(logged);
    expect(answer.view.total).toBe(2);
    expect(await eventsOf(players[0], id)).toEqual(before);
    expect((await players[0].ask(ADD, { id, steps: [{}] })).view.total).toBe(1);
  });

  it('keeps its matches from before builds while it is not loaded, and says why they cannot be opened', async () => {
    const player = await register(node);
    const { id } = await startMatch([player, players[1]], { game: 'tally' });
    await player.ask(ADD, { id, steps: [{ by: 7 }] });
    const forgetBuilds = `set local session_replication_role = replica;
      update event_rows r set data = e.data - 'build' from events e where e.position = r.position; truncate games`;
    await node.store.sql.transaction().execute((db) => sql.raw(forgetBuilds).execute(db));
    await node.stop();

    const without = await startNode(node.env);
    const why = { code: 'UNAVAILABLE', reason: 'GAME_NOT_LOADED', message: expect.stringContaining('"tally"') };
    const patient = createClient({ url: without.url, token: player.token, retryForMs: Infinity });
    await expect(patient.request(GetMatch, { id })).rejects.toMatchObject(why);
    expect(await player.at(without).fail(ACT, { id, action: {} })).toMatchObject(why);
    const { matches } = await player.at(without).ask('{ me { matches { nodes { id status game { id } } } } }');
    expect(matches.nodes).toEqual([{ id, status: 'ACTIVE', game: { id: 'tally' } }]);
    await without.stop();

    const again = await startNode(node.env, { games: [tally, ...catalog] });
    expect((await players[1].at(again).ask(ADD, { id, steps: [{}] })).view.total).toBe(8);
  });
});

it("describes a game's types, the fields that use them and an enum's values, each in its own words", async () => {
  const pace = z
    .enum(['SLOW', 'FAST'])
    .meta({ title: 'Pace', description: 'A speed.', meanings: { FAST: 'In "tens".' } });
  const mark = z
    .object({ pace: pace.describe('How it was reached.') })
    .meta({ title: 'Mark' })
    .describe('A total.');
  const view = z.object({
    best: mark.describe('The highest.').nullable(),
    last: mark.nullable().describe('The latest.'),
  });
  const game = defineGame({ ...parts, schemas: { ...parts.schemas, view } });
  const visitor = await register(await startNode(undefined, { games: [...catalog, game] }));
  const about = (name) =>
    visitor.ask(`{ __type(name: "${name}") { description fields { description } enumValues { name description } } }`);

  expect(await about('TallyView')).toMatchObject({
    fields: [{ description: 'The highest.' }, { description: 'The latest.' }],
  });
  expect(await about('TallyMark')).toMatchObject({
    description: 'A total.',
    fields: [{ description: 'How it was reached.' }],
  });
  expect(await about('TallyPace')).toMatchObject({
    description: 'A speed.',
    enumValues: [
      { name: 'SLOW', description: null },
      { name: 'FAST', description: 'In "tens".' },
    ],
  });
});

const viewWith = (meanings) => ({ view: z.object({ pace: z.enum(['FAST']).meta({ meanings }) }) });

it.each([
  ['the name of a generated type', { event: added.extend({ type: z.literal('Result') }) }, /"tally".*TallyResult/],
  ['an empty object', { view: z.object({}) }, /"tally".*TallyView has no field/],
  ['a meaning for no value', viewWith({ FATS: 'Quick.' }), /"tally".*view\.pace has a meaning for "FATS"/],
  ['meanings in a list', viewWith(['Quick.']), /"tally".*view\.pace must give its meanings as an object/],
])('does not start with a game that has %s', async (_, schemas, sentence) => {
  const game = defineGame({ ...parts, schemas: { ...parts.schemas, ...schemas } });
  await expect(startNode(undefined, { games: [...catalog, game] })).rejects.toThrow(sentence);
});
