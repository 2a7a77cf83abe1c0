import { describeWith, postgres, until } from '@rollbook/harness';
import { sql } from 'kysely';
import { balances, openBank, openDatabase } from '../bank.fixture';

/** Notes the position of each event that it gets. */
const noting = (name, types, badPosition = null) => ({
  name,
  version: 1,
  types,
  tables: `create table ${name} (position bigint primary key)`,
  async apply(db, events) {
    for (const { position } of events) {
      if (position === badPosition) throw new Error('A bad event.');
      await sql`insert into ${sql.id(name)} values (${position})`.execute(db);
    }
  },
});

describeWith(postgres.needs, 'several projections', () => {
  let database, bank;
  const standing = async ({ store }) =>
    Object.fromEntries((await store.projections.statuses()).map(({ name, position }) => [name, position]));
  const countOf = async (table) => (await bank.rows(`select count(*) from ${table}`))[0].count;

  beforeAll(async () => {
    database = await openDatabase(await postgres.create());
    bank = await openBank(database);
    for (let purses = 0; purses < 10; purses++) await bank.purseOf(1, 2);
  });

  it('are built from one reading of the log, each with its own events, and a bad event halts only its own', async () => {
    let read = 0;
    const upcasters = { Moved: [(fields) => (read++, fields)] };
    const sound = [balances, noting('everything'), noting('nothing', ['Robbed'])];
    const built = await openBank(database, { projections: sound, projectionPageSize: 3, upcasters });
    expect(read).toBe(20);
    expect(await standing(built)).toEqual({ balances: 20, everything: 20, nothing: 20 });
    expect(await Promise.all(['balances', 'everything', 'nothing'].map(countOf))).toEqual([10, 20, 0]);

    const projections = [noting('unlucky', undefined, 7), noting('lucky')];
    const { store } = await openBank(database, { projections, projectionPageSize: 3 });
    expect(await store.projections.statuses()).toMatchObject([{ errorPosition: 7 }, { position: 20, error: null }]);
    expect(await countOf('lucky')).toBe(20);
  });

  it('pass the events that they do not read, unless they are paused', async () => {
    const [quiet, paused] = [noting('quiet', ['Robbed']), noting('paused', ['Robbed'])];
    const node = await openBank(database, { projections: [quiet, paused] });
    await node.store.projections.setPaused(paused, true);
    node.store.projections.run(node.store.tail);
    await node.purseOf(1);

    await until(async () => (await standing(node)).quiet === 21);
    expect((await standing(node)).paused).toBe(20);
  });
});
