import { catalog } from '@rollbook/catalog';
import { ACT, afterThisFile, eventsOf, logIn, playOnce, readMatch, registerMany, RESIGN } from '@rollbook/harness';
import { startMatch, startNode, stranger, unreliableRoute, until } from '@rollbook/harness';
import fc from 'fast-check';
import pontoon from '../../../examples/pontoon';
import { inTurn } from '../../engine/src/testing/counting.fixture';
import { createClient, MatchChanged, MatchFollower, OpenMatch } from './index';

const ALL = { legalActions: true, text: true };
const COUNT = { type: 'Count', secret: 7 };

/** The first seat's name in each sentence. The guard's own checks call it by its number. */
const named = [];
const counting = { ...inTurn, describe: (_, nameOf) => (named.push(nameOf(0)), 'Someone counted.') };

let node, admin, ann, bob;
beforeAll(async () => {
  node = await startNode(undefined, { games: [...catalog, pontoon, counting] });
  [ann, bob] = await registerMany(node, 2);
  admin = await logIn(node);
});

async function following({ token }, id, { url = node.url, after = undefined, wanted = ALL } = {}) {
  const client = createClient({ url, token });
  afterThisFile(() => client.close());
  const { match } = await client.request(OpenMatch, { id, ...ALL });
  const told = { client, match, events: [], follower: new MatchFollower(client, match, after) };
  told.follower.follow(wanted, {
    next(news) {
      told.match = news.match;
      told.events.push(...news.events);
    },
  });
  await until(() => client.status === 'connected');
  return told;
}

async function startDungeon() {
  await ann.ask('mutation { rollAttributes }');
  return ann.ask(
    'mutation { createCharacter(name: "Hero", constitution: 0, agility: 1, strength: 2, intellect: 3) { id } }',
  );
}

const solo = (game) => () => ann.ask(`mutation { startSolo(game: "${game}") { id } }`);
const forTwo = (form) => () => startMatch([ann, bob], { seats: 2, ...form });
const STARTS = {
  conquest: forTwo({ game: 'conquest' }),
  shelfie: forTwo({ game: 'shelfie' }),
  crawler: solo('crawler'),
  platformer: solo('platformer'),
  dungeon: startDungeon,
  'a kit game': forTwo({ game: 'pontoon', options: { target: 100 } }),
  'a game with a clock and takebacks': forTwo({ game: 'counting', clock: { seconds: 600, increment: 2 } }),
};

describe('a match that is put together from its changes', () => {
  let names = 0;

  it.each(Object.keys(STARTS))('is the match that a query gives, for each viewer of %s', async (game) => {
    const { id } = await STARTS[game]();
    const players = [ann, bob].slice(0, (await readMatch(ann, id)).seats.length);
    const route = await unreliableRoute(node);
    const viewers = [...players, stranger(node), stranger(node)];
    const screens = await Promise.all(viewers.map((viewer) => following(viewer, id, { url: route.url, after: 0 })));

    async function play() {
      const { toAct } = await readMatch(ann, id);
      const player = players[toAct[0]];
      // The platformer refuses more ticks than time has passed, and a kit game's hint would be a search.
      if (game === 'platformer') node.clock.advance(5000);
      if (player && game === 'a kit game') return player.ask(ACT, { id, action: { type: 'Roll', count: 1 } });
      return player && playOnce(player, id);
    }
    // Either may be refused, as in a solo match.
    const offer = (kind) => ann.send(`mutation { makeOffer(matchId: "${id}", kind: ${kind}) { id } }`);
    const answer = (accept) => bob.send(`mutation { answerOffer(matchId: "${id}", accept: ${accept}) { id } }`);
    const steps = {
      play: [play, play],
      rename: [async () => (await play()) && (await renameAndPlay())],
      takeBack: [play, play, () => offer('TAKEBACK'), () => answer(true)],
      draw: [() => offer('DRAW'), () => answer(false)],
      pause: [() => offer('PAUSE'), () => answer(true), () => ann.send(`mutation { resume(matchId: "${id}") { id } }`)],
      reconnect: [
        () =>
          away(
            () => Object.assign(route, { down: true }).cut(),
            () => (route.down = false),
          ),
      ],
      lag: [() => away(route.stall, route.resume)],
    };
    async function renameAndPlay() {
      if ((await readMatch(ann, id)).status !== 'ACTIVE') return;
      await ann.ask(`mutation { changeName(name: "Ann ${++names}") { id } }`);
      await play();
    }
    async function away(leave, come) {
      leave();
      for (let moves = 0; moves < 3; moves++) await play();
      come();
    }
    async function compare() {
      const asked = await Promise.all(
        viewers.slice(0, -1).map((viewer) => viewer.ask(String(OpenMatch), { id, ...ALL })),
      );
      for (const [index, screen] of screens.entries()) {
        const match = asked[index] ?? asked.at(-1);
        await until(() => screen.events.at(-1)?.version === match.version);
        expect(screen.match).toEqual(match);
        expect(JSON.stringify(screen.match.view)).toBe(JSON.stringify(match.view));
      }
    }

    const kinds = Object.keys(steps);
    const [order] = fc.sample(fc.shuffledSubarray(kinds, { minLength: kinds.length }), {
      seed: game.length,
      numRuns: 1,
    });
    for (const step of order.flatMap((kind) => steps[kind])) {
      await step();
      await compare();
    }
    await ann.send(RESIGN, { id });
    // A character cannot retire during a run.
    await admin.send(`mutation { abortMatch(matchId: "${id}", reason: "Enough") { id } }`);
    await compare();

    expect(screens[0].match.status).not.toBe('ACTIVE');
    const wordless = (events) => events.map(({ text, ...event }) => event);
    for (const [index, { events, client }] of screens.entries()) {
      const stored = await eventsOf(viewers[index], id, 'version type text at data');
      // A sentence has the names of the time when it was sent.
      expect(wordless(events)).toEqual(wordless(stored));
      expect(events.at(-1)).toEqual(stored.at(-1));
      client.close();
    }
  });

  it('is not spoilt by a screen that changes its view in place', async () => {
    const { id } = await STARTS.conquest();
    const screen = await following(ann, id);
    for (const player of [bob, ann]) {
      screen.match.view.board.reverse();
      const { version } = await playOnce(player, id);
      await until(() => screen.match.version === version);
    }
    expect(screen.match.view).toEqual((await readMatch(ann, id, 'view')).view);
  });

  it("becomes another seat's as soon as the client has that seat's token", async () => {
    const { id } = await STARTS['a kit game']();
    const screen = await following(ann, id);
    screen.client.setToken(bob.token);
    await until(() => screen.match.seat === 1);
    expect(screen.match).toEqual(await bob.ask(String(OpenMatch), { id, ...ALL }));
  });

  it('is worked out once for all spectators, also for those who came at other moves', async () => {
    const { id } = await forTwo({ game: 'counting' })();
    const [outsider] = await registerMany(node, 1);
    const { name } = (await readMatch(ann, id, 'seats { account { name } }')).seats[0].account;
    const watchers = [];
    for (const [turn, comers] of [[outsider], [stranger(node)], [stranger(node), outsider], []].entries()) {
      watchers.push(...comers.map((comer) => comer.subscribe(String(MatchChanged), { id })));
      await until(() => watchers.every(({ values }) => values.length > 0));
      named.length = 0;
      const { version } = await [ann, bob][turn % 2].ask(ACT, { id, action: COUNT });
      await until(() => watchers.every(({ values }) => values.at(-1).events.at(-1)?.version === version));
    }
    expect(named.filter((each) => each === name)).toHaveLength(1);
    expect(watchers[0].values.at(-1).patch.map(({ path }) => path)).not.toContain('');
  });
});

describe("a follower's action", () => {
  async function seated() {
    const [{ id }, route] = [await forTwo({ game: 'counting' })(), await unreliableRoute(node)];
    const screen = await following(ann, id, { url: route.url });
    const counts = async () => (await readMatch(ann, id, 'view')).view.counts;
    return { id, route, screen, counts, act: (expectedVersion?) => screen.follower.act(COUNT, expectedVersion) };
  }

  it('goes over the socket, and gives the match just after it', async () => {
    const { id, route, screen, act } = await seated();
    const { connections } = route;
    // Only the socket comes back, so a request over HTTP would need a new connection.
    route.cut();
    await until(() => route.connections > connections && screen.client.status === 'connected');
    const after = await act();
    expect(route.connections).toBe(connections + 1);
    expect(after).toEqual(await ann.ask(String(OpenMatch), { id, ...ALL }));
    expect(screen.match).toEqual(after);
  });

  it('is refused as over HTTP, and the following goes on', async () => {
    const { screen, act } = await seated();
    await expect(act(1)).rejects.toMatchObject({ code: 'CONFLICT', reason: 'VERSION_MISMATCH' });
    await expect(screen.follower.act({ ...COUNT, secret: 'x'.repeat(2e6) })).rejects.toThrow();
    expect((await act()).view.counts).toEqual([1, 0]);
  });

  it('is played once if the connection is lost before its answer', async () => {
    const { id, route, screen, counts, act } = await seated();
    route.frozen = true;
    const acting = act();
    await until(async () => (await counts())[0] === 1);
    await bob.ask(ACT, { id, action: COUNT });
    Object.assign(route, { frozen: false }).cut();
    expect((await acting).view.counts).toEqual([1, 0]);
    await until(() => screen.match.view.counts[1] === 1);
    expect(await counts()).toEqual([1, 1]);
  });

  it('needs no subscription', async () => {
    const { id } = await forTwo({ game: 'counting' })();
    const client = createClient({ url: node.url, token: ann.token });
    const follower = new MatchFollower(client, (await client.request(OpenMatch, { id })).match);
    expect((await follower.act(COUNT)).view.counts).toEqual([1, 0]);
    expect(follower.match.toAct).toEqual([1]);
  });
});
