import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterThisFile, playAsGuest, PROGRAM, runRollbook, startMatch } from '@rollbook/harness';
import { breachesOf } from './checks';
import { DISK_FAULTS } from './disk-faults';
import { EmbeddedSite } from './embedded-site';
import { playThroughFaults } from './fault-run';
import { nextMove, times } from './nodes.fixture';
import { Play } from './play';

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
    const play = new Play(site);
    try {
      await playThroughFaults(site, play, { kinds: DISK_FAULTS, count: DISK_FAULTS.length, seed: 'short' });
      expect(Object.values((await breachesOf(site, play.witness)).breaches).flat()).toEqual([]);
    } finally {
      play.close();
    }
    expect(play.witness.countOf('outages in a pause')).toBeGreaterThan(0);
    expect(play.witness.countOf('upgrades')).toBeGreaterThan(0);
    expect(readdirSync(folder).sort()).toEqual(['locks', 'postgres']);
  }, 600_000);

  it('syncs each move before it answers', async () => {
    const players = await times(2, () => playAsGuest(site));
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
