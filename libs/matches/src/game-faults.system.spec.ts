import { join } from 'node:path';
import { catalog } from '@rollbook/catalog';
import { defineGame } from 'rollbook/engine';
import { ACT, eventsOf, logIn, PASSWORD, quickestWay, readMatch, registerMany, ROOT } from '@rollbook/harness';
import { loadedFrom, rulesOf } from '@rollbook/harness';
import { FLAWED_GAME, runOutTheTurn, runRollbook, startMatch, startNode, stranger, until } from '@rollbook/harness';
import flawed from '../../../tools/harness/src/flawed-game';

const ABORT = 'mutation ($id: ID!) { abortMatch(matchId: $id, reason: "Stuck") { status } }';
const move = (id, flaw) => ({ id, action: { type: 'Move', flaw } });

let node, players;
const start = (form = {}) => startMatch(form.bots ? [players[0]] : players, { game: 'flawed', ...form });
const logged = (id) => node.logs.filter(({ match }) => match === id).map(({ err }) => err.message);

beforeAll(async () => {
  node = await startNode(undefined, { games: [flawed] });
  players = await registerMany(node, 2);
});

async function failsOnlyItsCommand(flaw, words) {
  const { id, version } = await start();
  const error = await players[0].fail(ACT, move(id, flaw));

  expect(error).toMatchObject({ code: 'INTERNAL_SERVER_ERROR', reason: 'GAME_FAULT' });
  expect(error.message).toContain(`The game "flawed" has a fault: ${words}`);
  expect(error.message).not.toContain('42');
  expect(node.logs.find(({ requestId }) => requestId === error.requestId).err.message).toContain(words);
  expect(await players[0].ask(ACT, { ...move(id, 'none'), expectedVersion: version })).toMatchObject({ toAct: [1] });
}

async function isPlayedAround(flaw, words) {
  const { id } = await start({ bots: 1 });
  await players[0].ask(ACT, move(id, flaw));
  await until(async () => (await readMatch(players[0], id, 'view')).view.moves === 2);
  expect(logged(id)).toEqual([expect.stringContaining(words)]);
}

describe("a game's mistake", () => {
  it.each([
    ['scoreIsNaN', 'outcome is not valid: scores.0: Invalid input: expected number, received NaN'],
    ['oneScore', 'outcome gave 1 ranks for 2 seats'],
    ['strayWinner', 'outcome gave winners that are not different seats'],
    ['outcomeIsAWord', 'outcome is not valid'],
    ['nobodyToAct', 'toAct gave no seat, though there is no outcome'],
    ['straySeat', 'toAct gave no list of different seats from 0 to 1'],
    ['seatIsAString', 'toAct gave no list of different seats'],
    ['random', 'decide called Math.random, but chance must come from `dice`'],
    ['hushedRandom', 'decide called Math.random'],
    ['dateNow', 'decide called Date.now, but the time must come from `now`'],
    ['newDate', 'decide called new Date()'],
    ['uuid', 'decide called crypto.randomUUID'],
    ['counter', 'decide gave two results for the same arguments'],
    ['mapInEvent', 'decide gave a Map at note, which JSON cannot hold'],
    ['undefinedInEvent', 'decide gave undefined at note'],
    ['noDecision', 'decide gave neither accept(...) nor refuse(...)'],
    ['asyncDecide', 'decide returned a promise'],
    ['pushInPlace', 'evolve changed its arguments in place'],
    ['setInPlace', 'evolve changed its arguments in place'],
    ['nanInState', 'evolve gave NaN at totals.1'],
    ['mapInState', 'evolve gave a Map at seen'],
    ['undefinedInState', 'evolve gave undefined at winner'],
    ['viewThrows', 'view threw an error'],
    ['viewBreaksSchema', 'view gave a view that breaks schemas.view: moves'],
    ['redactThrows', 'redact threw an error'],
    ['describeThrows', 'describe threw an error'],
  ])('fails only its command, stores nothing and is named: %s', failsOnlyItsCommand);

  it.each([
    ['keyBeyondView', 'view gave deck, which is not in schemas.view'],
    ['keyBeyondEvent', 'redact gave deck, which is not in its schema'],
  ])('lets nothing leave that its schemas do not list: %s', async (flaw, words) => {
    const { id } = await start();
    const all = 'view text events { data text } frames { view text } at(version: 3) { view }';
    const watcher = stranger(node);
    const heard = watcher.subscribe(
      `subscription { matchUpdated(id: "${id}", after: 2) { events { data } match { ${all} } } }`,
    );
    const answer = await players[0].ask(
      `mutation ($id: ID!, $action: JSON!) { act(matchId: $id, action: $action) { ${all} } }`,
      move(id, flaw),
    );
    await until(() => heard.values.length > 0);

    const told = JSON.stringify([answer, heard.values, await readMatch(watcher, id, all)]);
    expect(told).toContain(flaw);
    expect(told).not.toContain('deck');
    expect(logged(id)).toEqual([expect.stringContaining(words)]);
  });

  it.each([
    ['botThrows', 'bot threw an error: The answer is 42'],
    ['botIsRefused', 'bot chose an action that is refused: {"type":"Move","flaw":"refused"}, NEVER'],
  ])('in a bot is logged, and a legal action is played: %s', isPlayedAround);

  it('is not chance in a bot, whose actions are logged', async () => {
    const { id } = await start({ bots: 1 });
    await players[0].ask(ACT, move(id, 'botIsRandom'));
    await until(async () => (await readMatch(players[0], id, 'view')).view.moves === 2);
    expect(logged(id)).toEqual([]);
  });

  it('in what is played for a seat whose time is up does not stop the clock', async () => {
    const { id } = await start({ turnSeconds: 600 });
    await players[0].ask(ACT, move(id, 'botThrows'));
    await runOutTheTurn(node, players[0], id);
    expect(await readMatch(players[0], id, 'view toAct')).toMatchObject({ view: { moves: 2 }, toAct: [0] });
    expect((await eventsOf(players[0], id)).map(({ type }) => type)).toContain('TurnTimedOut');
  });

  it('does not keep an admin from aborting', async () => {
    const { id } = await start();
    await players[0].ask(ACT, move(id, 'abortThrows'));
    expect(await (await logIn(node)).ask(ABORT, { id })).toEqual({ status: 'ABORTED' });
  });
});

// These come after the others, since a part that has hung then gets only 150 ms, which a busy machine can take away.
describe('a part that never returns', () => {
  it('is replaced by a legal action, if it is the bot', () => isPlayedAround('botHangs', 'bot did not return in time'));

  it.each([
    ['decideHangs', 'decide did not return in time'],
    ['viewHangs', 'view did not return in time'],
  ])('fails only its command: %s', failsOnlyItsCommand);
});

describe('a stored match that its game can no longer read', () => {
  const changes = {
    'a rule that throws': {
      evolve: (state, event) => (event.flaw === 'botIsRandom' ? state.no.such : flawed.evolve(state, event)),
    },
    'an upcaster that throws': {
      upcasters: { Moved: [(fields) => (fields.flaw === 'botIsRandom' ? fields.no.such : fields)] },
    },
  };

  it.each(Object.keys(changes))('stops no list, and can be aborted: %s', async (change) => {
    const before = await startNode(undefined, { games: [flawed] });
    const pair = await registerMany(before, 2);
    const [sound, broken] = [await startMatch(pair, { game: 'flawed' }), await startMatch(pair, { game: 'flawed' })];
    await pair[0].ask(ACT, move(sound.id, 'none'));
    await pair[0].ask(ACT, move(broken.id, 'botIsRandom'));
    await before.stop();

    // Under the old build's name, as for matches from before builds.
    const game = defineGame({ ...flawed, ...changes[change] });
    const after = await startNode(before.env, { games: [{ game, rules: rulesOf(flawed) }] });
    const player = pair[1].at(after);
    const fields =
      'id toAct seats { resigned eliminated } view flawedView { moves } text legalActions events { type } problem';
    const { matches } = await player.ask(`{ me { matches { nodes { ${fields} } } } }`);
    const problem = expect.stringMatching(/cannot be opened.*(evolve|upcasters.Moved) threw an error/);
    expect(matches.nodes).toMatchObject([
      { id: broken.id, toAct: [1], problem, view: {}, flawedView: null, legalActions: [], events: [] },
      { id: sound.id, toAct: [1], problem: null, view: { moves: 1 }, flawedView: { moves: 1 } },
    ]);
    const why = { code: 'UNAVAILABLE', reason: 'MATCH_UNREADABLE', message: problem };
    expect(await player.fail(`{ match(id: "${broken.id}") { view } }`)).toMatchObject(why);
    expect(await player.fail(ACT, move(broken.id, 'none'))).toMatchObject(why);

    expect(await (await logIn(after)).ask(ABORT, { id: broken.id })).toEqual({ status: 'ABORTED' });
    await until(async () => (await player.ask(`{ lobby(id: "${broken.lobby}") { status } }`)).status === 'OPEN');
    await after.stop();
  });
});

it('recovers a store in which version 0.1.0 kept outcomes and seats that nothing could read', async () => {
  const env = await quickestWay.create();
  const backup = join(ROOT, 'tools/compatibility/faulty/0.1.0-bad-outcomes.backup');
  expect(await runRollbook(['restore', backup, '--game', FLAWED_GAME], { env }).ended).toMatchObject({ code: 0 });
  const restored = await startNode(env, { games: [...catalog, await loadedFrom(FLAWED_GAME)] });

  const player = await logIn(restored, { email: 'first@example.test', password: PASSWORD });
  const { matches, ratings } = await player.ask(
    '{ me { ratings { rating } matches { nodes { outcome { reason ranks scores } seats { result } } } } }',
  );
  const noResult = {
    outcome: { reason: 'RESULT_UNREADABLE', ranks: [1, 1], scores: [0, 0] },
    seats: [{ result: null }, { result: null }],
  };
  expect(matches.nodes.slice(1)).toEqual([noResult, noResult, noResult, noResult]);
  expect(ratings).toEqual([]);
  expect((await restored.store.projections.statuses()).filter(({ error }) => error !== null)).toEqual([]);

  const { id } = await startMatch([player], { game: 'flawed', bots: 1 });
  await player.ask(ACT, move(id, 'none'));
  await until(async () => (await readMatch(player, id, 'view')).view.moves === 2);
  await restored.stop();
  const { stdout, code } = await runRollbook(['check'], { env }).ended;
  expect(code === 0 || stdout).toBe(true);
});
