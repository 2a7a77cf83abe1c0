import { EventStore, openEmbedded, openPostgres } from '@rollbook/event-store';
import { afterThisFile, quickestWay, until } from '@rollbook/harness';
import { sql } from 'kysely';
import { pino } from 'pino';
import { Heartbeat } from './heartbeat';
import { timerMigrations } from './migrations';

describe('the heartbeat', () => {
  let store, heartbeat, beating;
  let now = 1_000_000;
  const lastBeat = async () => (await sql`select at from heartbeat`.execute(store.sql)).rows[0].at;

  async function beat() {
    beating.wake();
    await until(async () => (await lastBeat()) === now);
  }

  async function start() {
    heartbeat = new Heartbeat(store);
    beating = heartbeat.start({ servesPlayers: true });
    await beat();
  }

  beforeAll(async () => {
    const { DATABASE_URL, ROLLBOOK_DATA } = await quickestWay.create();
    const database = await (DATABASE_URL ? openPostgres(DATABASE_URL) : openEmbedded(ROLLBOOK_DATA));
    const logger = pino({ level: 'silent' });
    store = await EventStore.open({
      database,
      logger,
      code: 'test',
      clock: { now: () => now },
      migrations: timerMigrations,
    });
    afterThisFile(() =>
      beating
        .stop()
        .then(() => store.close())
        .then(() => database.close()),
    );
    await start();
  });

  it('takes a beat that is 2 s late for none of an outage, and one that is 4 s late for one', async () => {
    const from = now;
    for (const gap of [2000, 4000]) {
      now += gap;
      await beat();
    }
    expect(await heartbeat.lostBetween(from, now)).toBe(4000);
  });

  it('takes a restart of 2 s for an outage, and lets nothing time out before it knows', async () => {
    const from = now;
    await beating.stop();
    now += 2000;
    expect(await heartbeat.lostBetween(from, from + 500)).toBe(null);

    await start();
    expect(await heartbeat.lostBetween(from, from + 500)).toBe(500);
    expect(await heartbeat.lostBetween(from, from + 500, now - 1)).toBe(null);
  });

  it('counts a stall once, however often it is reported', async () => {
    const from = now;
    for (const since of [from + 100, from + 200]) {
      now += 400;
      store.activity.emit('stall', since, new Error('No space left on device'));
      await until(async () => (await heartbeat.lostBetween(from, now)) !== null);
    }
    expect(await heartbeat.lostBetween(from, now)).toBe(700);
  });
});
