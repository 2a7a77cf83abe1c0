import { afterThisFile, describeWith, PROGRAM } from '@rollbook/harness';
import { breachesOf } from './checks';
import { Cluster } from './cluster';
import { playThroughFaults } from './fault-run';
import { FAULTS } from './faults';
import { plantFault } from './plant';
import { Play } from './play';

/** Most of its faults are short, and one stop of PostgreSQL is long enough to count as an outage. */
const SEED = '2364';

describeWith(["PostgreSQL's programs", "Redis's program"], 'a short fault run', () => {
  let cluster, witness;
  beforeAll(async () => {
    cluster = await Cluster.start(PROGRAM, { durable: false });
    const play = new Play(cluster);
    afterThisFile(() => (play.close(), cluster.remove()));
    ({ witness } = play);
    await playThroughFaults(cluster, play, { kinds: FAULTS, count: FAULTS.length, seed: SEED });
  }, 600_000);

  it('loses and repeats nothing through one fault of each kind', async () => {
    expect(Object.values((await breachesOf(cluster, witness)).breaches).flat()).toEqual([]);
    expect(witness.countOf('outages in a pause')).toBeGreaterThan(0);
    expect(witness.countOf('upgrades')).toBeGreaterThan(0);
    expect(cluster.outages.some(({ from, to }) => to - from > 3000)).toBe(true);
  }, 300_000);

  it('notices a planted fault, with each check on the store', async () => {
    await plantFault(cluster, witness);
    const { breaches } = await breachesOf(cluster, witness, 0);
    expect(Object.keys(breaches).filter((claim) => breaches[claim].length > 0)).toEqual(
      expect.arrayContaining([
        'no acknowledged command was lost',
        'each action was applied once',
        'each agreed offer, flag, upgrade, invitation and registration is stored once',
        'each subscriber heard each event once, in order',
        'each due timeout fired once',
        'no tournament seated anybody twice, and its points equal a recount',
        'each notification was made once',
        'rollbook check passes',
      ]),
    );
  });
});
