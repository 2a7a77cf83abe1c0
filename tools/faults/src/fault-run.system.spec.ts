import { afterThisFile, describeWith, PROGRAM } from '@rollbook/harness';
import { plantFault } from './checks';
import { Cluster } from './cluster';
import { breachesOf, playThroughFaults } from './fault-run';
import { FAULTS } from './faults';

describeWith(["PostgreSQL's programs", "Redis's program"], 'a short fault run', () => {
  let cluster, witness;
  beforeAll(async () => {
    cluster = await Cluster.start(PROGRAM, { durable: false });
    afterThisFile(() => cluster.remove());
    witness = await playThroughFaults(cluster, FAULTS, FAULTS.length, 'short');
  }, 400_000);

  it('loses and repeats nothing through one fault of each kind', async () => {
    expect(Object.values(await breachesOf(cluster, witness)).flat()).toEqual([]);
    expect(witness.actions.length).toBeGreaterThan(50);
    expect(witness.deserted.length).toBeGreaterThan(0);
  });

  it('notices a planted fault, with each check on the store', async () => {
    await plantFault(cluster, witness);
    const failed = Object.entries(await breachesOf(cluster, witness)).flatMap(([claim, breaches]) =>
      breaches.length > 0 ? claim : [],
    );
    expect(failed.slice(0, 6)).toEqual([
      'no acknowledged command was lost',
      'each action was applied once',
      'each subscriber heard each event once, in order',
      'each due timeout fired once',
      'no tournament paired twice, and its points equal a recount',
      'rollbook check passes',
    ]);
  });
});
