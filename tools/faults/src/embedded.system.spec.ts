import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterThisFile, PROGRAM, registerMany, runRollbook, startMatch } from '@rollbook/harness';
import { DISK_FAULTS } from './disk-faults';
import { EmbeddedSite } from './embedded-site';
import { breachesOf, playThroughFaults } from './fault-run';
import { nextMove } from './nodes.fixture';

// One folder goes through all of it, from its first start.
describe('a server on the embedded database', () => {
  let site, folder;
  beforeAll(async () => {
    site = await EmbeddedSite.start(PROGRAM);
    folder = site.env.ROLLBOOK_DATA;
    afterThisFile(() => site.remove());
  });

  it('keeps its files from other users, in a folder that is open to them', () => {
    const names = readdirSync(folder, { recursive: true }).filter((name) => !name.startsWith('locks/'));
    expect(names.length).toBeGreaterThan(900);
    expect(names.filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.mode & 0o077)).toEqual([]);
  });

  it('loses nothing to a power cut, exits with one line on a full or broken disk, and is checked as it serves', async () => {
    const witness = await playThroughFaults(site, DISK_FAULTS, DISK_FAULTS.length, 'short');
    expect(Object.values(await breachesOf(site, witness)).flat()).toEqual([]);
    expect(witness.actions.length).toBeGreaterThan(20);

    await site.forgetCopy();
    expect(readdirSync(folder).sort()).toEqual(['locks', 'postgres']);
  }, 400_000);

  it('syncs each move before it answers', async () => {
    const players = await registerMany(site, 2);
    const { id } = await startMatch(players);
    for (let moves = 0; moves < 20; moves++) {
      const move = await nextMove(players, id);
      const before = site.disk.syncs;
      await move.send();
      expect(site.disk.syncs).toBeGreaterThan(before);
    }
  });

  it('says why it cannot start on a full disk', async () => {
    await site.node.end('SIGKILL');
    site.disk.order({ full: 'for every write' });
    expect(await runRollbook(['serve'], { env: { ...site.env, ...site.disk.env, PORT: '0' } }).ended).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Cannot open the data folder .*No space left on device\.\n$/),
    });
  });
});
