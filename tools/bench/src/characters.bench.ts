import { BuildFaults, Games, MatchCommands, Matches, RecentSteps } from '@rollbook/matches';
import type { Server } from '@rollbook/server';
import { makeCharacter } from './characters';
import { median, report, scaled, timeEach } from './measure';
import { withPostgres, withServer } from './stage';

const AGES = [500, Math.max(1000, scaled(50_000))];
const ACTIONS_IN_A_COMMIT = 50;
const LOADS = scaled(200);

/** It puts its weapon away and takes it out again, so that the young and the old have states of one size. */
async function characterAged(server: Server, events: number): Promise<string> {
  const account = `aged-${events}`;
  const { terms, state, version: born } = await makeCharacter(server, account);
  const [item] = state.character?.equipped ?? [];
  const [matches, matchCommands] = [server.app.get(Matches), server.app.get(MatchCommands)];
  for (let version = born; version < events; version += ACTIONS_IN_A_COMMIT) {
    await matches.change({ account }, terms.id, null, async (life, unit) => {
      while (life.version < Math.min(events, version + ACTIONS_IN_A_COMMIT)) {
        const type = (life.version - born) % 2 === 0 ? 'Unequip' : 'Equip';
        await matchCommands.decide(unit, life, { type: 'Act', seat: 0, by: 'PLAYER', action: { type, item } });
      }
    });
  }
  return terms.id;
}

async function coldLoads(server: Server): Promise<void> {
  const lives = [];
  for (const events of AGES) lives.push({ events, id: await characterAged(server, events), ms: new Array<number>() });
  await server.store.snapshots.settled();

  // The two take turns, so that warming up and a busy machine weigh on both alike.
  for (let load = 0; load < LOADS; load++) {
    for (const { events, id, ms } of lives) {
      const uncached = new Matches(server.store, server.app.get(Games), server.app.get(BuildFaults), new RecentSteps());
      const timed = await timeEach(1, async () => {
        if ((await uncached.load(id))?.version !== events) throw new Error(`The character lacks its ${events} events.`);
      });
      ms.push(...timed);
    }
  }
  for (const { events, ms } of lives) {
    report(
      `a character of ${events.toLocaleString('en')} events, loaded with an empty cache, median`,
      median(ms),
      'ms',
    );
  }
  const [young = NaN, old = NaN] = lives.map(({ ms }) => median(ms));
  report('the old against the young (the target is about 1)', old / young, 'times');
}

await withPostgres((url) => withServer(url, coldLoads));
