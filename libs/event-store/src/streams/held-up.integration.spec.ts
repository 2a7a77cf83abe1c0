import { describeWith, postgres, TestClock, until } from '@rollbook/harness';
import { sql } from 'kysely';
import pg from 'pg';
import { openBank, openDatabase } from '../bank.fixture';
import { openPostgres, THE_SERVER } from '../index';

describeWith(postgres.needs, 'a command that is held up', () => {
  const clock = new TestClock();
  let env, bank;
  beforeAll(async () => {
    env = await postgres.create();
    bank = await openBank(await openDatabase(env), { clock });
  });

  /** Answers with the time that its event was stored under. */
  async function deposit(id, onDecision) {
    await bank.purses.change(THE_SERVER, id, null, (purse) => {
      purse.add({ type: 'Moved', amount: 1 });
      onDecision();
    });
    const events = await bank.store.log.stream(`purse-${id}`, 1, 10);
    expect(events).toHaveLength(1);
    return events[0].at;
  }

  it('by a lock on the head is stored once, under the time of a new decision', async () => {
    const id = await bank.purseOf(1);
    const blocker = new pg.Client(env.DATABASE_URL);
    await blocker.connect();
    await blocker.query('begin; select from head for update');
    let decisions = 0;
    const stored = deposit(id, () => void (++decisions === 2 && blocker.end()));
    await until(() => decisions > 0);
    clock.advance(20_000);
    const later = clock.now();

    expect(await stored).toBeGreaterThanOrEqual(later);
  });

  it('while it is decided is decided again, but only once', async () => {
    const [id, began] = [await bank.purseOf(1), clock.now()];
    const at = await deposit(id, () => clock.advance(600_000));
    expect(Math.floor((at - began) / 600_000)).toBe(1);
  });

  it('does not take the time limit of its statements to migrations and read models', async () => {
    const database = await openPostgres(env.DATABASE_URL, { statementLimitMs: 60_000 });
    const note = `insert into limits values (current_setting('statement_timeout'))`;
    const apply = (db) => sql.raw(note).execute(db);
    const { store, rows } = await openBank(database, {
      migrations: { 'bank/0001': `create table limits (setting text); ${note}` },
      projections: [{ name: 'noting', version: 1, tables: 'create table unused ()', apply }],
    });
    await rows(note);

    expect(await rows('select setting from limits')).toEqual([{ setting: '0' }, { setting: '0' }, { setting: '1min' }]);
    await store.close().then(() => database.close());
  });
});
