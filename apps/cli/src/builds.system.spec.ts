import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  describeWith,
  loadedFrom,
  logIn,
  playOn,
  playOnce,
  postgres,
  queryOnce,
  race,
  raceFolder,
} from '@rollbook/harness';
import {
  readMatch,
  registerMany,
  runRollbook,
  scratchFolder,
  spawnNode,
  startMatch,
  startNode,
} from '@rollbook/harness';

describeWith(
  postgres.needs,
  'a site whose two nodes get changed rules one at a time, and then the old ones again',
  () => {
    const [before, after] = [raceFolder(), raceFolder({ goal: 5, field: 'who' })];
    const files = scratchFolder();
    const matches = [];
    let env, nodes, players, builds, saidAtStart;
    const serve = (folder) => spawnNode(env, ['--game', folder, '--only', 'race']);
    const run = (args, options = {}) => runRollbook(args, { env, cwd: files, ...options }).ended;

    /** Starts a match, and makes one move in each that is live, by way of every node that runs. */
    async function playARound(goal, ...running) {
      const anywhere = (seat, turn) => players[seat].at(running[turn % running.length]);
      const { id } = await startMatch([anywhere(0, matches.length), anywhere(1, matches.length)], { game: 'race' });
      matches.push({ id, goal });
      for (const [place, match] of matches.entries()) {
        const { toAct } = await readMatch(anywhere(0, place), match.id);
        if (toAct.length > 0) await playOnce(anywhere(toAct[0], place + 1), match.id);
      }
    }

    beforeAll(async () => {
      env = await postgres.create();
      builds = await Promise.all([before, after].map(async (folder) => (await loadedFrom(folder)).game.build));
      const inProcess = async (folder) => startNode(env, { games: [await loadedFrom(folder)] });
      const [first, second] = [await inProcess(before), await inProcess(before)];
      players = await registerMany(first, 2);
      await playARound(3, first, second);

      await first.stop();
      const third = await serve(after);
      saidAtStart = third.output.stdout;
      await playARound(5, second, third);
      await playARound(5, second, third);
      await second.stop();
      const fourth = await inProcess(after);
      await playARound(5, third, fourth);

      await third.kill('SIGTERM');
      nodes = [await inProcess(before)];
      await playARound(5, nodes[0], fourth);
      await fourth.stop();
      await playARound(3, nodes[0]);
      players = players.map((player) => player.at(nodes[0]));
      for (const folder of [before, after]) rmSync(folder, { recursive: true });
    });

    it('says so at the start, and ends each match by the rules with which it began', async () => {
      expect(saidAtStart).toMatch(/^The rules of Race have changed: .* 1 live match stays on older builds\.$/m);
      for (const { id, goal } of matches.slice(1)) {
        await playOn(players, id);
        expect(await readMatch(players[0], id, 'build outcome { scores }')).toEqual({
          build: builds[goal === 3 ? 0 : 1],
          outcome: { scores: [goal, goal - 1] },
        });
      }
    });

    it('passes a check with no --game', async () => {
      expect(await run(['check'])).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('every match verifies (6 in all'),
      });
    });

    it('has records that verify with their downloaded build, and that other rules do not call forged', async () => {
      const { record: input } = await readMatch(players[0], matches[1].id, 'record');
      const { token } = await logIn(nodes[0]);
      const download = await fetch(`${nodes[0].url}/builds/race/${builds[1]}`, {
        headers: { authorization: `Bearer ${token}` },
      });
      const code = await download.text();
      writeFileSync(join(files, 'race.cjs'), code);
      const edited = raceFolder({ goal: 9 });

      expect(await run(['verify', '-', '--game', 'race.cjs'], { input })).toMatchObject({ code: 0 });
      expect(await run(['verify', '-', '--game', edited], { input })).toMatchObject({
        code: 2,
        stdout: '',
        stderr: expect.stringContaining('the rules differ'),
      });
      mkdirSync(join(edited, 'builds'));
      writeFileSync(join(edited, 'builds/1.0.cjs'), code);
      expect(await run(['verify', '-', '--game', edited], { input })).toMatchObject({ code: 0 });
    });

    it('is restored only if its code is trusted, and then plays on with no source', async () => {
      const { id } = await startMatch(players, { game: 'race' });
      await run(['backup', 'site.backup']);
      const copy = await postgres.create();

      const refusal = await run(['restore', 'site.backup', '--game', 'race.cjs'], { env: copy });
      expect(refusal).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(`1 build .*\n  ${builds[0].slice(0, 12)}  race\n.*--trust-code`),
      });
      expect(await run(['restore', 'site.backup', '--trust-code'], { env: copy })).toMatchObject({ code: 0 });

      const restored = await startNode(copy, { games: [] });
      expect(
        await playOn(
          players.map((player) => player.at(restored)),
          id,
        ),
      ).toMatchObject({ status: 'FINISHED' });
    });
  },
);

describeWith(postgres.needs, 'a backup whose rules are known', () => {
  it('is restored without the screens that are not', async () => {
    const node = await startNode(await postgres.create(), { games: [await race({}, { 'screen.js': 'alert(1)' })] });
    const { stdout: input } = await runRollbook(['backup', '-'], { env: node.env }).ended;
    const env = await postgres.create();

    expect(await runRollbook(['restore', '-', '--game', raceFolder()], { env, input }).ended).toMatchObject({
      code: 0,
    });
    expect(await queryOnce(env.DATABASE_URL, 'select name, (select assets from builds) from build_files')).toEqual([
      { name: 'game.cjs', assets: null },
    ]);
  });
});
