import { EventStore, openPostgres } from '@rollbook/event-store';
import { afterThisFile, describeWith, postgres, queryOnce, until } from '@rollbook/harness';
import { pino } from 'pino';
import { openAlarmClock } from './alarm-clock';

describeWith(['PostgreSQL'], 'the alarm clock, with no Redis', () => {
  it('rings each alarm, and makes no table for that', async () => {
    const { DATABASE_URL } = await postgres.create();
    const database = await openPostgres(DATABASE_URL);
    afterThisFile(() => database.close());
    const store = await EventStore.open({ database, logger: pino({ level: 'silent' }), code: 'test' });
    afterThisFile(() => store.close());
    const rung = [];
    const alarmClock = await openAlarmClock(store, undefined, async ({ timers }) => void rung.push(...timers));
    afterThisFile(() => alarmClock.close());
    await queryOnce(
      DATABASE_URL,
      `create table made (what text);
      create function note() returns event_trigger language plpgsql as 'begin insert into public.made values (tg_tag); end';
      create event trigger noting on ddl_command_end when tag in ('create table', 'create table as') execute function note()`,
    );
    const timers = [0, 100, 200].map((ms) => ({ kind: 'turn', subject: `${ms}`, dueAt: Date.now() + ms, token: 1 }));

    await alarmClock.set(timers);

    await until(() => rung.length === timers.length);
    expect(rung).toEqual(expect.arrayContaining(timers));
    expect(await queryOnce(DATABASE_URL, 'select what from made')).toEqual([]);
  });
});
