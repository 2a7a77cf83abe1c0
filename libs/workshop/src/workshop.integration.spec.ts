import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { fromSource, gamesIn } from '@rollbook/folders';
import { scratchFolder, until } from '@rollbook/harness';
import { createClient, FollowMatch, ListGames, MatchFollower, OpenMatch } from 'rollbook/client';
import { PlayAction, SuggestAction } from 'rollbook/client';
import { LocalMatch, playOut, writeLine } from 'rollbook/engine';
import { WebSocket } from 'ws';
import { matchIdOf } from './protocol';
import { edit, raceFolder, SCREEN } from './race.fixture';
import { startWorkshop } from './start-workshop';

const stops = [];
afterEach(async () => {
  for (const stop of stops.splice(0).reverse()) await stop();
});

/** A workshop, used as its page uses it. */
async function open(folder = raceFolder(), plan = {}) {
  const site = { program: 'none', environment: {} };
  const given = { game: folder, port: 0, botDelayMs: 0, pages: scratchFolder(), site, tell: () => undefined };
  const { url, stop } = await startWorkshop({ ...given, ...plan });
  const client = createClient({ url: `${url}/dev` });
  stops.push(stop, () => client.close());

  const first = (field) =>
    new Promise((resolve, error) => {
      const end = client.subscribe(
        `subscription { ${field} }`,
        {},
        { next: (data) => (end(), resolve(data[field])), error },
      );
    });
  async function idOf(viewer) {
    const { play, problem } = await first('workshop');
    if (!play) throw new Error(problem.message);
    return matchIdOf((await first('workshopGeneration')).id, viewer);
  }
  let latest;
  client.subscribe('subscription { workshop }', {}, { next: ({ workshop }) => (latest = workshop) });
  const shop = {
    url,
    folder,
    client,
    idOf,
    now: () => first('workshop'),
    when: (holds) => until(() => latest && holds(latest) && latest),
    send: (command) => client.request('mutation ($command: JSON!) { workshopCommand(command: $command) }', { command }),
    seenBy: async (viewer) =>
      (await client.request(OpenMatch, { id: await idOf(viewer), legalActions: true, text: true })).match,
    step: async (seat, by) => client.request(PlayAction, { id: await idOf(seat), action: { type: 'Step', by } }),
    steps: async () => (await shop.seenBy('spectator')).view.steps,
  };
  return shop;
}

async function afterSteps(...lengths) {
  const shop = await open();
  for (const [turn, by] of lengths.entries()) await shop.step(turn % 2, by);
  return shop;
}

describe('the seats', () => {
  it('give a follower the match that a query gives, and take its actions', async () => {
    const shop = await open();
    const follower = new MatchFollower(shop.client, await shop.seenBy(1));
    follower.follow({ legalActions: true, text: true }, { next: () => undefined });
    await shop.step(0, 2);
    await until(() => follower.match.toAct[0] === 1);
    expect(follower.match).toEqual(await shop.seenBy(1));
    expect(await follower.act({ type: 'Step', by: 1 })).toEqual(await shop.seenBy(1));
  });

  it("answer the match page's own operations, each with its view alone", async () => {
    const shop = await open(raceFolder({ 'screen.tsx': SCREEN }));
    const updates = [];
    shop.client.subscribe(FollowMatch, { id: await shop.idOf(1), after: 0 }, { next: (data) => updates.push(data) });
    await shop.step(0, 2);
    await until(() => updates.at(-1)?.matchUpdated.match.view.steps[0] === 2);

    const dealt = updates[0].matchUpdated.events.filter(({ type }) => type === 'Dealt');
    expect(dealt.map(({ data }) => data.by)).toEqual([null, expect.any(Number)]);
    expect(await shop.seenBy(1)).toMatchObject({ seat: 1, toAct: [1], view: { goals: [null, dealt[1].data.by] } });
    expect(await shop.seenBy('spectator')).toMatchObject({
      seat: null,
      legalActions: [],
      view: { goals: [null, null] },
    });
    expect((await shop.client.request(SuggestAction, { id: await shop.idOf(1) })).match.suggestedAction.type).toBe(
      'Step',
    );
    await expect(shop.step(0, 1)).rejects.toMatchObject({ code: 'REFUSED', reason: 'NOT_YOUR_TURN' });

    const [{ assets }] = (await shop.client.request(ListGames)).games;
    const map = await (await fetch(`${shop.url}${assets.screen}.map`)).text();
    expect(map).toContain('screen.tsx');
    expect(map).not.toContain('LONGEST_STEP');
  });

  it('start with the chosen number, options and seed, and refuse what does not fit', async () => {
    const shop = await open();
    async function goalsWith(seed) {
      await shop.send({ type: 'Start', seats: 3, options: { least: 500 }, seed });
      return (await shop.now()).play.inspected[0].after.goals;
    }
    const goals = await goalsWith('a');
    expect(goals.map((goal) => goal > 500)).toEqual([true, true, true]);
    expect(await goalsWith('b')).not.toEqual(goals);
    expect(await goalsWith('a')).toEqual(goals);
    await expect(shop.send({ type: 'Start', seats: 4, options: {}, seed: '' })).rejects.toThrow('Race has 2');
    await expect(shop.send({ type: 'Start', seats: 2, options: { least: 0 }, seed: '' })).rejects.toThrow('least');
  });

  it('can agree to a takeback, which a save decides again', async () => {
    const shop = await afterSteps(1, 2);
    const ask = async (seat, field, args) =>
      shop.client.request(`mutation { ${field}(matchId: "${await shop.idOf(seat)}", ${args}) { legalOffers } }`);
    await ask(1, 'makeOffer', 'kind: TAKEBACK');
    expect((await ask(0, 'answerOffer', 'accept: true')).answerOffer.legalOffers).toContain('DRAW');
    edit(shop.folder, 'game.ts', "'Stepped', seat, by }", "'Stepped', seat, by: 2 * by }");
    await shop.when(({ saved }) => saved);
    expect(await shop.steps()).toEqual([2, 0]);
  });

  it('can be handed to bots, and a turn can be left to time out', async () => {
    const shop = await open();
    await shop.send({ type: 'TimeOut' });
    expect((await shop.now()).play).toMatchObject({ toAct: [1], cause: { command: { by: 'CLOCK', seat: 0 } } });
    await shop.send({ type: 'SetBot', seat: 1, on: true });
    await shop.when(({ play }) => play.cause.command.seat === 1);
    await shop.send({ type: 'SetBot', seat: 0, on: true });
    await shop.when(({ play }) => play.toAct.length === 0);
    expect((await shop.seenBy(0)).outcome.reason).toBe('HOME');
  });
});

describe('a save', () => {
  it('decides the actions again up to the first that is refused, and keeps the rest for the next save', async () => {
    const shop = await afterSteps(1, 2, 3, 1);
    edit(shop.folder, 'game.ts', 'LONGEST_STEP = 3', 'LONGEST_STEP = 2');
    const { play } = await shop.when(({ saved }) => saved?.count === 1);
    expect(play.stop).toEqual({ text: expect.stringMatching(/^Action 3 .* That is too far\.$/), remaining: 2 });
    expect(await shop.steps()).toEqual([1, 2]);

    edit(shop.folder, 'game.ts', 'LONGEST_STEP = 2', 'LONGEST_STEP = 4');
    await shop.when(({ saved }) => saved?.text === '4 actions decided again, to the same events');
    edit(shop.folder, 'game.ts', "'Stepped', seat, by }", "'Stepped', seat, by: Math.min(by, 2) }");
    await shop.when(({ saved }) => saved?.text === '4 actions decided again: the first difference is at event 9');
    expect(await shop.steps()).toEqual([3, 3]);
  });

  it('loses no click on a page that has yet to catch up with it, though going back does', async () => {
    const shop = await open(raceFolder({ 'screen.tsx': SCREEN }));
    const id = await shop.idOf(0);
    const click = () => shop.client.request(PlayAction, { id, action: { type: 'Step', by: 2 }, commandId: 'one' });
    edit(shop.folder, 'screen.tsx', '<p>At', '<p>Now at');
    await shop.when(({ saved }) => saved?.count === 1);
    expect(await shop.idOf(0)).toBe(id);
    edit(shop.folder, 'game.ts', 'That is too far', 'No');
    const { play } = await shop.when(({ saved }) => saved?.count === 2);
    expect(await shop.idOf(0)).not.toBe(id);

    await click();
    // As a page repeats one whose change is late.
    await click();
    expect(await shop.steps()).toEqual([2, 0]);
    await shop.send({ type: 'Seek', version: play.setUpAt });
    await expect(click()).rejects.toMatchObject({ reason: 'VERSION_MISMATCH' });
  });

  it('is noticed in a file outside the folder that the rules import', async () => {
    const [folder, shared] = [raceFolder(), scratchFolder()];
    writeFileSync(join(shared, 'title.ts'), "export default 'Dash';");
    edit(folder, 'game.ts', "title: 'Race'", 'title');
    edit(
      folder,
      'game.ts',
      'const LONGEST',
      `import title from ${JSON.stringify(join(shared, 'title'))};\nconst LONGEST`,
    );
    const shop = await open(folder);
    // The watch of a further file begins a moment after the build, which nothing tells.
    await until(async () => {
      writeFileSync(join(shared, 'title.ts'), "export default 'Sprint';");
      return (await shop.now()).game.title === 'Sprint';
    });
  });

  const ACCEPT = "return accept({ type: 'Stepped'";
  it.each([
    ['of syntax', ACCEPT, 'return return accept({', 'Unexpected "return"'],
    ['of loading', 'LONGEST_STEP = 3', 'LONGEST_STEP = nothing.here', 'nothing is not defined'],
    ['of a definition', "id: 'race'", "id: 'The-Race'", 'id must be a lower-case letter'],
    ['of a rule', ACCEPT, `state.no.such; ${ACCEPT}`, 'decide threw an error: Cannot read'],
    ['of purity', ACCEPT, `Math.random(); ${ACCEPT}`, 'decide called Math.random'],
  ])('shows an error %s with its line, until it is mended', async (_, sound, broken, message) => {
    const shop = await afterSteps(1, 2);
    const line = edit(shop.folder, 'game.ts', sound, broken);
    const { problem } = await shop.when(({ problem }) => problem);
    expect(problem).toMatchObject({ file: 'game.ts', line, message: expect.stringContaining(message) });
    expect(problem.excerpt).toContainEqual({ line, text: expect.stringContaining(broken) });

    edit(shop.folder, 'game.ts', broken, sound);
    await shop.when(({ problem }) => !problem);
    expect(await shop.steps()).toEqual([1, 2]);
  });

  it('plays the action again in which a rule never returned', async () => {
    const folder = raceFolder();
    edit(folder, 'game.ts', ACCEPT, `while (by); ${ACCEPT}`);
    const shop = await open(folder);
    await expect(shop.step(0, 2)).rejects.toThrow('did not return in time');
    expect((await shop.now()).problem).toMatchObject({ file: 'game.ts', message: 'decide did not return in time.' });
    edit(folder, 'game.ts', 'while (by);', '');
    await shop.when(({ problem }) => !problem);
    expect(await shop.steps()).toEqual([2, 0]);
  });

  it('brings up a game that did not load at the start, with the line that was to be opened', async () => {
    const folder = raceFolder({ 'screen.tsx': '\nexport default <div>;' });
    const actions = [{ seat: 0, action: { type: 'Step', by: 3 } }];
    const shop = await open(folder, { opened: writeLine({ game: 'race', seats: 2, seed: '', note: 'Odd', actions }) });
    expect(await shop.now()).toMatchObject({ play: null, problem: { file: 'screen.tsx', line: 2 } });
    writeFileSync(join(folder, 'screen.tsx'), SCREEN);
    expect(await shop.when(({ play }) => play)).toMatchObject({ problem: null, play: { note: 'Odd' } });
    expect(await shop.steps()).toEqual([3, 0]);
  });
});

describe('the timeline', () => {
  it('shows the state and each view on both sides of any event', async () => {
    const shop = await afterSteps(1);
    await shop.send({ type: 'Seek', version: 2 });
    const { toAct, inspected } = (await shop.now()).play;
    const goal = inspected[0].after.goals[0];
    expect(toAct).toEqual([]);
    expect(inspected.map(({ of, before, after, event }) => [of, before.goals, after.goals, event.by])).toEqual([
      ['state', [99, 99], [goal, 99], goal],
      [0, [99, null], [goal, null], goal],
      [1, [null, 99], [null, 99], null],
      ['spectator', [null, null], [null, null], null],
    ]);
  });

  it('tells one problem of an event at which each view fails in its own way', async () => {
    const [folder, told] = [raceFolder(), []];
    const view = 'view: ({ steps, goals }, viewer) => ';
    const shop = await open(folder, { tell: (line) => told.push(line) });
    for (let turn = 0; turn < 10; turn++) await shop.step(turn % 2, 1);
    edit(folder, 'game.ts', view, `${view}steps.join() === '1,0' ? null[viewer] : `);
    await shop.when(({ saved }) => saved);
    await shop.send({ type: 'Seek', version: 5 });
    expect((await shop.now()).problem.message).toContain('view threw');
    expect(told.filter((line) => line.startsWith('A rule failed'))).toHaveLength(1);
  });

  it('plays on from an earlier event, and drops what followed only for an action that is taken', async () => {
    const shop = await afterSteps(1, 2, 3);
    const { length } = (await shop.now()).play;
    await shop.send({ type: 'Seek', version: 5 });
    await expect(shop.step(1, 9)).rejects.toThrow('too far');
    edit(shop.folder, 'game.ts', 'That is too far', 'No');
    expect((await shop.when(({ saved }) => saved)).play).toMatchObject({ version: 5, length });

    await shop.step(1, 1);
    expect((await shop.now()).play).toMatchObject({ version: 7, length: 7 });
    expect(await shop.steps()).toEqual([1, 1]);
  });

  it('opens a record with its dice, plays on from any moment, and says where the rules now differ', async () => {
    const shop = await open();
    const [game] = gamesIn(await fromSource(shop.folder).rules(), 'race');
    const played = new LocalMatch(game, { seed: 'm1', secret: 'c0'.repeat(32), seats: 3 });
    playOut(played);
    await shop.send({ type: 'Open', text: played.record() });
    const { play } = await shop.now();
    expect(play.note).toMatch(/match m1\..* the same events/);
    expect(play.inspected[0].after).toEqual(played.match.state);

    await shop.send({ type: 'Seek', version: play.setUpAt });
    await shop.step(0, 2);
    expect((await shop.now()).play.inspected[0].after).toEqual({ ...played.match.state, next: 1, steps: [2, 0, 0] });

    edit(shop.folder, 'game.ts', 'options.least +', '1 + options.least +');
    await shop.when(({ saved }) => saved);
    await shop.send({ type: 'Open', text: played.record() });
    expect((await shop.now()).play.note).toContain('other events. Event 2');
    await expect(shop.send({ type: 'Open', text: played.record().slice(0, -9) })).rejects.toThrow('cut off');
    const text = writeLine({ game: 'chess', seats: 2, seed: '', actions: [] });
    await expect(shop.send({ type: 'Open', text })).rejects.toThrow('a match of "chess"');
  });

  it("is saved as a test only as a new file of the game's folder", async () => {
    const shop = await afterSteps(1);
    const save = async (name) => (await shop.send({ type: 'SaveTest', name })).workshopCommand;
    expect(await save('../../Out "of" it')).toBe('out-of-it.test.ts');
    const written = readFileSync(join(shop.folder, 'out-of-it.test.ts'), 'utf8');
    expect(written).toContain("{ seat: 0, action: { type: 'Step', by: 1 } }");
    await shop.step(1, 1);
    await expect(save('out of it')).rejects.toThrow('exists already');
    await expect(save('..')).rejects.toThrow('a letter or a digit');
    expect(readFileSync(join(shop.folder, 'out-of-it.test.ts'), 'utf8')).toBe(written);
  });
});

it('refuses a foreign Host or Origin, over HTTP and for a socket, on its own paths and on those of the site', async () => {
  const { url } = await open(raceFolder({ 'cover.svg': '<svg/>' }));
  const { port } = new URL(url);
  const statusOf = async (path, headers) =>
    (await once(get(url + path, { headers }), 'response'))[0].resume().statusCode;
  const socketAt = (path, headers) =>
    new Promise((resolve) => {
      const socket = new WebSocket(url.replace('http', 'ws') + path, 'graphql-transport-ws', { headers });
      socket.on('open', () => (socket.close(), resolve('open'))).on('error', ({ message }) => resolve(message));
    });

  const own = { host: `localhost:${port}`, origin: `http://localhost:${port}` };
  expect([await statusOf('/dev/games/any/cover.svg', own), await socketAt('/dev/graphql', own)]).toEqual([200, 'open']);
  for (const headers of [
    { host: `rebound.example:${port}` },
    { host: `localhost.example:${port}`, origin: `http://localhost.example:${port}` },
    { origin: 'https://example.com' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ]) {
    for (const path of ['/dev/graphql', '/graphql']) {
      expect([await statusOf(path, headers), await socketAt(path, headers)]).toEqual([
        403,
        expect.stringContaining('403'),
      ]);
    }
  }
});
