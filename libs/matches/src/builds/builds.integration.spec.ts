import { hashOfRules } from '@rollbook/folders';
import {
  ACT,
  describeEach,
  describeWith,
  embedded,
  eventsOf,
  logIn,
  playOn,
  postgres,
  queryOnce,
} from '@rollbook/harness';
import { race, readMatch, registerMany, startMatch, startTestNode, stranger, until } from '@rollbook/harness';
import { verifyRecord } from 'rollbook/engine';
import { Games } from '../games';
import { CACHED_BUILDS } from './builds';
import { storeRules } from './files';
import { collectBuilds } from './upkeep';

const step = (player, id) => player.ask(ACT, { id, action: { type: 'Step' } });
const start = async (players) => (await startMatch(players, { game: 'race' })).id;
const buildOf = async (player, id) => (await readMatch(player, id, 'build')).build;
const at = (players, node) => players.map((player) => player.at(node));
const goalReachedIn = async (players, id) => (
  await playOn(players, id),
  (await readMatch(players[0], id, 'outcome { scores }')).outcome.scores[0]
);

describeEach([embedded, postgres], 'after an edit of the rules', (way) => {
  it('a match plays on by its own, with its own screen, also once the source is gone', async () => {
    const [old, edited] = [
      await race({}, { 'screen.js': 'old' }),
      await race({ goal: 5, field: 'who' }, { 'screen.js': 'new' }),
    ];
    const first = await startTestNode(await way.create(), { games: [old] });
    const players = await registerMany(first, 2);
    const [earlier, orphan] = [await start(players), await start(players)];
    await step(players[0], earlier);
    await first.stop();

    const second = await startTestNode(first.env, { games: [edited] });
    const later = await start(at(players, second));
    expect(first.changes).toEqual([]);
    expect(second.changes).toEqual([
      `The rules of Race have changed: new matches take build ${edited.game.build.slice(0, 12)}, and 2 live matches stay on older builds.`,
    ]);
    expect([
      await goalReachedIn(at(players, second), earlier),
      await goalReachedIn(at(players, second), later),
    ]).toEqual([3, 5]);
    await second.stop();

    const third = await startTestNode(first.env, { games: [] });
    expect(await goalReachedIn(at(players, third), orphan)).toBe(3);
    const { matches } = await players[0]
      .at(third)
      .ask('{ me { matches { nodes { build game { title } assets { screen } } } } }');
    const screens = await Promise.all(
      matches.nodes.map(async ({ assets }) => (await fetch(third.url + assets.screen)).text()),
    );
    expect(matches.nodes.map(({ build, game }, place) => [build, game.title, screens[place]])).toEqual([
      [edited.game.build, 'Race', 'new'],
      [old.game.build, 'Race', 'old'],
      [old.game.build, 'Race', 'old'],
    ]);
    const { record } = await readMatch(players[0].at(third), orphan, 'record');
    expect(verifyRecord([old.game, edited.game], record).header.build).toBe(old.game.build);
    expect(() => verifyRecord([edited.game], record)).toThrow(/the rules differ/);
    await third.stop();
  });
});

describeWith(postgres.needs, 'builds', () => {
  /** A store with one live match on the first rules, and a node with the second. */
  async function upgraded(before, after) {
    const first = await startTestNode(await postgres.create(), { games: [await before] });
    const pair = await registerMany(first, 2);
    const id = await start(pair);
    await step(pair[0], id);
    await first.stop();
    const node = await startTestNode(first.env, { games: [await after] });
    return { node, players: at(pair, node), id };
  }

  it('stay with the newer rules while a node has them, and roll back once none does', async () => {
    const [old, edited] = [await race(), await race({ goal: 4 })];
    const one = await startTestNode(await postgres.create(), { games: [old] });
    const players = await registerMany(one, 2);
    const two = await startTestNode(one.env, { games: [edited] });
    const three = await startTestNode(one.env, { games: [old] });

    expect(three.changes).toEqual([expect.stringContaining('has older rules here than on another node')]);
    expect(await goalReachedIn(players, await start(players))).toBe(4);
    await two.stop();
    expect(await goalReachedIn(players, await start(players))).toBe(3);
  });

  it('roll back when the node with the newer rules has died', async () => {
    const old = await race();
    const { node, players } = await upgraded(old, race({ goal: 4 }));
    await node.stop();
    const leaseOfTheDead = `insert into build_leases select 'dead', id, current_build, null, now() - interval '1 minute' from games`;
    await queryOnce(node.env.DATABASE_URL, leaseOfTheDead);

    const again = at(players, await startTestNode(node.env, { games: [old] }));
    expect(await buildOf(again[0], await start(again))).toBe(old.game.build);
  });

  it('show a match by the newest screen of its own rules', async () => {
    const { node, players, id } = await upgraded(
      race({}, { 'screen.js': 'plain' }),
      race({}, { 'screen.js': 'polished' }),
    );
    const { assets } = await readMatch(players[0], id, 'assets { screen }');
    expect([node.changes, await (await fetch(node.url + assets.screen)).text()]).toEqual([[], 'polished']);
  });

  it('answer the generic fields where an older match does not fit the typed ones', async () => {
    const { players, id } = await upgraded(race(), race({ counts: 'paces', field: 'who' }));
    const { data, errors } = await players[0].send(
      `{ match(id: "${id}") { view raceView { paces } events { data raceEvent { __typename } } } }`,
    );

    expect(data.match).toMatchObject({ view: { steps: [1, 0] }, raceView: null });
    expect(data.match.events).toContainEqual({ data: { type: 'Stepped', seat: 0, luck: null }, raceEvent: null });
    expect(errors.map(({ extensions }) => extensions.reason)).toEqual(['OTHER_BUILD', 'OTHER_BUILD']);
  });

  it('upcast for followers of the log, while an older match reads and writes its own form', async () => {
    const extra = 'upcasters: { Stepped: [({ seat, ...rest }) => ({ ...rest, who: seat })] },';
    const { node, players, id } = await upgraded(race(), race({ field: 'who', extra }));
    const followed = [];
    node.store.tail.on(null, (events) => followed.push(...events.filter(({ type }) => type === 'race.Stepped')));
    await step(players[1], id);

    expect((await until(() => followed[0])).data).toMatchObject({ who: 1 });
    expect((await eventsOf(players[0], id)).flatMap(({ data }) => data.seat ?? [])).toEqual([0, 1]);
    const stored = await queryOnce(
      node.env.DATABASE_URL,
      `select distinct schema_version from events where type = 'race.Stepped'`,
    );
    expect(stored).toEqual([{ schema_version: 1 }]);
  });

  it("hide in the admins' log what a live match's own build hides", async () => {
    const { node } = await upgraded(race(), race({ leaks: true }));
    const { events } = await (await logIn(node)).ask('{ admin { events(type: "race.Stepped") { data } } }');
    expect(events).toEqual([{ data: { seat: 0, luck: null } }]);
  });

  it('are given to matches from before builds at the first start, for good', async () => {
    const { node, players, id } = await upgraded(race(), race({ goal: 5 }));
    await node.stop();
    await queryOnce(
      node.env.DATABASE_URL,
      `set session_replication_role = replica;
      update event_rows r set data = e.data - 'build' from events e where e.position = r.position; truncate builds, build_files, games;
      update matches set build = null, began_on = null, terms = terms - 'build'`,
    );
    const atUpgrade = await race({ goal: 4 });
    await (await startTestNode(node.env, { games: [atUpgrade] })).stop();
    const later = await startTestNode(node.env, { games: [await race({ goal: 6 })] });
    later.clock.advance(61_000);
    await collectBuilds(later.store);

    expect(later.changes).toEqual([expect.stringContaining('1 live match stays')]);
    expect(await buildOf(players[0].at(later), id)).toBe(atUpgrade.game.build);
    expect(await goalReachedIn(at(players, later), id)).toBe(4);
  });

  describe('that cannot run', () => {
    async function expectOnlyItsMatchesToSaySo({ node, players, id }, problem) {
      const why = { code: 'UNAVAILABLE', reason: 'BUILD_UNUSABLE', message: expect.stringMatching(problem) };
      expect(await players[1].fail(ACT, { id, action: { type: 'Step' } })).toMatchObject(why);
      expect(await readMatch(players[0], id, 'problem')).toEqual({ problem: why.message });
      expect(await goalReachedIn(players, await start(players))).toBe(4);
      const admin = await logIn(node);
      const errorsByBuild = async () =>
        (await admin.ask('{ admin { games { builds { errors { message lastMatchId } } } } }')).games[0].builds;
      await until(async () => (await errorsByBuild())[1].errors.length > 0);
      expect(await errorsByBuild()).toEqual([{ errors: [] }, { errors: [{ message: why.message, lastMatchId: id }] }]);
    }

    it('are never run when their bytes do not match their hash, and are mended by their source', async () => {
      const old = await race();
      const site = await upgraded(old, race({ goal: 4 }));
      const edit = `update build_files set bytes = bytes || ';globalThis.ranEditedBuild = true' where hash = $1`;
      await queryOnce(site.node.env.DATABASE_URL, edit, [old.game.build]);
      await expectOnlyItsMatchesToSaySo(site, /bytes do not match its hash/);
      expect(globalThis.ranEditedBuild).toBeUndefined();

      await (await startTestNode(site.node.env, { games: [old] })).stop();
      expect(await goalReachedIn(at(site.players, await startTestNode(site.node.env, { games: [] })), site.id)).toBe(3);
    });

    it('harm no other when they throw as they load', async () => {
      const site = await upgraded(
        race({ head: 'if (process.env.RACE_BREAKS) throw new Error("No.");' }),
        race({ goal: 4 }),
      );
      process.env.RACE_BREAKS = 'yes';
      await expectOnlyItsMatchesToSaySo(site, /fails to load/).finally(() => delete process.env.RACE_BREAKS);
    });
  });

  it('go when they are not current and no match names them', async () => {
    const [named, unused, current] = [
      await race(),
      await race({ goal: 4 }, { 'screen.js': 'unused' }),
      await race({ goal: 5 }),
    ];
    const { node } = await upgraded(named, unused);
    await node.stop();
    const last = await startTestNode(node.env, { games: [current] });
    const kept = async () =>
      (await queryOnce(node.env.DATABASE_URL, 'select distinct hash from build_files')).map(({ hash }) => hash);

    await collectBuilds(last.store);
    expect(await kept()).toHaveLength(4);
    last.clock.advance(61_000);
    await collectBuilds(last.store);
    expect(new Set(await kept())).toEqual(new Set([named.game.build, current.game.build]));
  });

  it('are unloaded when the cache is full, and their matches play on', async () => {
    const old = await race();
    const { node, players, id } = await upgraded(old, race({ goal: 4 }));
    await step(players[1], id);
    const { builds } = node.app.get(Games);
    const unloaded = [];
    builds.on('unloaded', ({ build }) => unloaded.push(build));
    for (let other = 0; other < CACHED_BUILDS; other++) {
      const rules = { code: `${old.rules.code}// ${other}` };
      await storeRules(node.store.sql, rules);
      await builds.load({ game: 'race', hash: hashOfRules(rules) });
    }

    expect(unloaded).toEqual([old.game.build]);
    expect(await goalReachedIn(players, id)).toBe(3);
  });

  it('can be downloaded by admins, and by anyone if their rules are open', async () => {
    const [closed, open] = [await race(), await race({ extra: 'openRules: true,' })];
    const { node, players } = await upgraded(closed, open);
    async function download({ game }, { token }) {
      const build = await stranger(node).ask(`{ build(game: "race", hash: "${game.build}") { download } }`);
      const answer = await fetch(node.url + build.download, {
        headers: token ? { authorization: `Bearer ${token}` } : {},
      });
      return answer.ok ? answer.text() : answer.status;
    }

    expect(await download(open, stranger(node))).toBe(open.rules.code);
    expect(await download(closed, await logIn(node))).toBe(closed.rules.code);
    expect([await download(closed, stranger(node)), await download(closed, players[0])]).toEqual([403, 403]);
    expect((await fetch(`${node.url}/games/${closed.game.build}/game.cjs`)).status).toBe(404);
  });
});
