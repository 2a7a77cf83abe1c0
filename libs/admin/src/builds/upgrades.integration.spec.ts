import { ACT, describeWith, eventsOf, logIn, playOn, postgres, race, readMatch, registerMany } from '@rollbook/harness';
import { startMatch, startTestNode, until } from '@rollbook/harness';
import jsonPatch from 'fast-json-patch';
import { verifyRecord } from 'rollbook/engine';
import { auditOf, mutation, read } from '../admin.fixture';

const STEP = { type: 'Step' };
const upgrade = (matchId) => mutation('upgradeMatch', { matchId, reason: 'Mended' }, '{ build version view }');
const lucksIn = async (player, id) =>
  (await eventsOf(player, id)).filter(({ type }) => type === 'Stepped').map(({ data }) => data.luck);

describeWith(postgres.needs, 'moving matches to the current build', () => {
  let old, mended, other, node, admin, players;

  /** Each match is played for so many steps on the old rules, at a node that stays alive. The fifth step ends one. */
  async function deploy(edits, ...lengths) {
    [old, mended] = [await race({ leaks: true }), await race(edits)];
    other = await startTestNode(await postgres.create(), { games: [old] });
    players = await registerMany(other, 2);
    const ids = [];
    for (const length of lengths) {
      ids.push((await startMatch(players, { game: 'race' })).id);
      for (let made = 0; made < length; made++) await players[made % 2].ask(ACT, { id: ids.at(-1), action: STEP });
    }
    node = await startTestNode(other.env, { games: [mended] });
    admin = await logIn(node);
    return ids;
  }

  it('folds a live match anew on every node, with no gap for a subscriber, and notes it in the record', async () => {
    const extra = 'upcasters: { Stepped: [({ seat, ...rest }) => ({ ...rest, who: seat })] },';
    const [id] = await deploy({ goal: 4, counts: 'paces', field: 'who', extra }, 2);
    const heard = players[0].subscribe(
      `subscription { matchUpdated(id: "${id}", after: 0) { events { version } match { status view } } }`,
    );
    const changes = players[0].subscribe(`subscription { matchChanged(id: "${id}") { patch } }`);
    const patched = () =>
      changes.values.flatMap(({ patch }) => structuredClone(patch)).reduce(jsonPatch.applyReducer, null);
    await until(() => heard.values.length > 0 && changes.values.length > 0);

    expect(await admin.ask(upgrade(id))).toMatchObject({ build: mended.game.build, view: { paces: [1, 1], goal: 4 } });
    await until(() => patched().view.goal === 4);
    expect(patched().view).toEqual({ paces: [1, 1], goal: 4 });
    await playOn(players, id);

    const { record, version, at } = await readMatch(players[0], id, 'record version at(version: 3) { view }');
    await until(() => heard.values.at(-1).match.status === 'FINISHED');
    expect(heard.values.flatMap(({ events }) => events.map((event) => event.version))).toEqual(
      Array.from({ length: version }, (_, n) => n + 1),
    );
    expect([heard.values.at(-1).match.view.paces, at.view.paces]).toEqual([
      [4, 3],
      [1, 0],
    ]);
    expect(verifyRecord([mended.game], record)).toMatchObject({
      header: { build: mended.game.build },
      match: { buildChanges: 1 },
    });
    expect(await auditOf(admin, `match-${id}`)).toMatchObject([
      { action: 'UpgradeMatch', reason: 'Mended', details: { build: mended.game.build } },
    ]);
  });

  it('brings a mended leak to an ended match, whose events stay as they were', async () => {
    const [id] = await deploy({}, 5);
    const { version } = await readMatch(players[0], id);
    expect(await lucksIn(players[0], id)).not.toContain(null);

    expect(await admin.ask(upgrade(id))).toMatchObject({ build: mended.game.build, version });
    expect(await admin.ask(upgrade(id))).toMatchObject({ build: mended.game.build, version });

    await until(async () => (await lucksIn(players[0], id)).every((luck) => luck === null));
    expect(await node.store.log.stream(`build-${id}`, 0, 9)).toMatchObject([
      { data: { from: old.game.build, build: mended.game.build } },
    ]);
  });

  it('answers commands that are repeated after a further release as it did at first', async () => {
    const [id] = await deploy({}, 2);
    const startsAt = new Date(node.clock.now() + 3_600_000).toISOString();
    const commands = [
      `upgradeMatch(matchId: "${id}", reason: "Mended", commandId: "1") { build }`,
      'upgradeGame(game: "race", reason: "Mended", commandId: "2") { __typename }',
      'createLobby(game: "race", commandId: "3") { id }',
      `createTournament(name: "Cup", game: "race", format: ARENA, minutes: 5, startsAt: "${startsAt}", commandId: "4") { id }`,
    ];
    const sendAll = (to) => Promise.all(commands.map((command) => admin.at(to).ask(`mutation { ${command} }`)));
    const answers = await sendAll(node);

    const extra = 'seats: { min: 2, max: 3 },';
    const next = await startTestNode(node.env, { games: [await race({ extra })] });

    expect(await sendAll(next)).toEqual(answers);
  });

  it('names the first event that differs, and what it holds only once the match is open', async () => {
    const [live, ended] = await deploy({ goal: 2 }, 4, 5);

    const [hidden, shown] = [await admin.fail(upgrade(live)), await admin.fail(upgrade(ended))];
    expect(hidden).toMatchObject({
      code: 'REFUSED',
      reason: 'HISTORY_DIFFERS',
      message: expect.stringMatching(/Event 8 is the first that differs\.$/),
    });
    expect(shown.message).toMatch(/Event 8: .*MatchEnded/);
    expect(await readMatch(players[0], live, 'build')).toEqual({ build: old.game.build });
    expect((await players[0].fail(upgrade(live))).code).toBe('FORBIDDEN');
  });

  it("takes all of a game's, and counts those that could not move", async () => {
    const ids = await deploy({ goal: 2 }, 0, 4, 2, 5, 1);
    const FIELDS = '{ running total moved stayed stayers { matchId differsAt } }';
    const begun = await admin.ask(mutation('upgradeGame', { game: 'race', reason: 'Shorter' }, FIELDS));
    expect(begun).toEqual({ running: true, total: 5, moved: 0, stayed: 0, stayers: [] });

    const overview = async () =>
      (await read(admin, `games { upgrade ${FIELDS} builds { build { hash } current live ended } }`))[0];
    await until(async () => !(await overview()).upgrade.running);
    expect(await overview()).toEqual({
      upgrade: {
        running: false,
        total: 5,
        moved: 3,
        stayed: 2,
        stayers: [ids[1], ids[3]].map((matchId) => ({ matchId, differsAt: 8 })),
      },
      builds: [
        { build: { hash: mended.game.build }, current: true, live: 3, ended: 0 },
        { build: { hash: old.game.build }, current: false, live: 1, ended: 1 },
      ],
    });
    expect((await admin.fail(mutation('upgradeGame', { game: 'nothing', reason: 'No' }, FIELDS))).code).toBe(
      'NOT_FOUND',
    );
  });
});
