import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readMatch, registerMany, ROOT, runRollbook, scratchFolder, spawnNode } from '@rollbook/harness';
import { startMatch } from '@rollbook/harness';
import { Disk } from './disk';
import { nextMove, playUntilCutOff } from './nodes.fixture';

// One folder goes through all of it, from its first start.
describe('a server on the embedded database', () => {
  const folder = scratchFolder();
  const disk = new Disk(ROOT, scratchFolder());
  const env = { ROLLBOOK_DATA: folder, ...disk.env };
  let node, players, id;

  beforeAll(async () => {
    chmodSync(folder, 0o755);
    node = await spawnNode(env);
    players = await registerMany(node, 2);
    ({ id } = await startMatch(players, { turnSeconds: 3600 }));
  });

  /** Gives the disk its orders in the middle of play, and starts the server again once it has ended. */
  async function playInto(orders) {
    const { acknowledged, cutOff } = await playUntilCutOff([{ players, id }], 3);
    disk.order(orders);
    const [ending] = await Promise.all([node.ended, cutOff]);
    disk.mend();
    node = await spawnNode(env);
    players = players.map((player) => player.at(node));
    expect((await readMatch(players[0], id)).version).toBeGreaterThanOrEqual(acknowledged[0]);
    return {
      ...ending,
      plainLines: ending.stderr.split('\n').filter((line) => line && !line.startsWith('{"level":"info"')),
    };
  }

  it('syncs each move before it answers', async () => {
    for (let moves = 0; moves < 20; moves++) {
      const move = await nextMove(players, id);
      const before = disk.syncs;
      await move.send();
      expect(disk.syncs).toBeGreaterThan(before);
    }
  });

  it('keeps its files from other users, in a folder that is open to them', () => {
    const names = readdirSync(folder, { recursive: true }).filter((name) => !name.startsWith('locks/'));
    expect(names.length).toBeGreaterThan(900);
    expect(names.filter((name) => statSync(join(folder, name)).mode & 0o077)).toEqual([]);
  });

  it('has every answered move after a power cut that loses all that was not synced', async () => {
    expect((await playInto({ cut: { afterSteps: 5 } })).code).toBe(null);
  });

  it.each([
    ['is full', { full: 'for growth' }, /could not (extend|write).*No space left on device/],
    ['fails, which makes PostgreSQL panic', { broken: true }, /could not fsync.*(I\/O|Input\/output) error/],
  ])('exits with one line when its disk %s, and starts again with every answered move', async (_, orders, cause) => {
    const { code, plainLines } = await playInto(orders);
    expect([code, plainLines]).toEqual([1, [expect.stringMatching(cause)]]);
    expect(plainLines[0]).toMatch(`The database in ${folder} has stopped`);
  });

  it('is found sound by a check that runs while it plays, and leaves no copy behind', async () => {
    const checking = runRollbook(['check'], { env: { ROLLBOOK_DATA: folder, ROLLBOOK_BOT_DELAY_MS: '0' } });
    for (let moves = 0; moves < 10; moves++) await (await nextMove(players, id)).send();

    expect(await checking.ended).toMatchObject({ code: 0, stdout: expect.stringMatching(/is sound\.\n$/) });
    expect(readdirSync(folder).sort()).toEqual(['locks', 'postgres']);
  });

  it('says why it cannot start on a full disk', async () => {
    await node.kill('SIGKILL');
    disk.order({ full: 'for every write' });
    expect(await runRollbook(['serve'], { env: { ...env, PORT: '0' } }).ended).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Cannot open the data folder .*No space left on device\.\n$/),
    });
  });
});
