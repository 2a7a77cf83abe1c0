import { describeEach, embedded, postgres, until } from '@rollbook/harness';
import { sql } from 'kysely';
import { balances, openBank, openDatabase, times } from '../bank.fixture';
import { Unavailable } from '../index';

const TRUTH = `select stream, sum((data ->> 'amount')::int) as coins from events group by 1 order by 1`;

describeEach([embedded, postgres], 'projections', (way) => {
  const trouble = { on: null };
  const watched = {
    ...balances,
    async apply(db, events) {
      await balances.apply(db, events);
      if (events.some(({ data }) => data.amount === trouble.on)) throw new Error('An unlucky amount.');
    },
  };
  let database, bank, other;
  const status = async () => (await bank.store.projections.statuses())[0];
  const read = async (node = bank) =>
    (await sql`select stream, coins from balances order by stream collate "C"`.execute(await node.store.read(watched)))
      .rows;

  beforeAll(async () => {
    database = await openDatabase(await way.create());
    const plan = { projections: [watched], projectionPageSize: 3 };
    [bank, other] = [await openBank(database, plan), await openBank(database, plan)];
    for (const { store } of [bank, other]) store.projections.run(store.tail);
  });

  it('let a client read its own write, on any node', async () => {
    for (let round = 1; round <= 5; round++) {
      const id = await bank.purseOf(round);
      expect(await read(other)).toContainEqual({ stream: `purse-${id}`, coins: round });
    }
  });

  it('never show half of a command, nor miss one, while a rebuild with a page of 3 overtakes play', async () => {
    const purses = await times(4, () => bank.purseOf(1000));
    const total = (rows) => rows.reduce((sum, { coins }) => sum + coins, 0);
    const expected = total(await read());
    await bank.rows(`update balances set stream = 'wrong' where coins = 1`);
    const heard = [];
    for (const { store } of [bank, other]) store.projections.onApplied(watched, (events) => heard.push(...events));
    const from = await bank.store.log.head();

    await other.store.projections.rebuild(watched);
    await times(4, async (index) => {
      for (let round = 0; round < 10; round++) {
        await [bank, other][round % 2].transfer(purses[index], purses[(index + 1) % 4], round + 1);
        expect(total(await bank.rows('select coins from balances'))).toBe(expected);
      }
    });
    await until(async () => (await status()).rebuilding === null);

    expect(await read()).toEqual(await bank.rows(TRUTH));
    expect(heard.filter(({ position }) => position <= from)).toEqual([]);
  });

  it('take a lost step again with no new event and no reader', async () => {
    const id = await bank.purseOf(77);
    const head = await bank.store.log.head();
    await read();
    await bank.rows(`update projections set position = ${head - 1}; delete from balances where stream = 'purse-${id}'`);
    await until(async () => (await status()).position === head);
    expect(await bank.rows(`select coins from balances where stream = 'purse-${id}'`)).toEqual([{ coins: 77 }]);
  });

  it('halt at a bad event, say so, and go on when resumed', async () => {
    trouble.on = 13;
    await bank.store.projections.setPaused(watched, true);
    for (const amount of [12, 13, 14]) await bank.purseOf(amount);
    const bad = (await bank.store.log.head()) - 1;
    await bank.store.projections.setPaused(watched, false);

    await until(async () => (await status()).error);
    expect(await status()).toMatchObject({ error: 'An unlucky amount.', errorPosition: bad, position: bad - 1 });
    await expect(read()).rejects.toThrow(Unavailable);

    trouble.on = null;
    await bank.store.projections.setPaused(watched, false);
    await until(async () => (await status()).position > bad);
    expect(await read()).toEqual(await bank.rows(TRUTH));
  });

  it('halt a rebuild at a bad event many pages in, and then apply each event once', async () => {
    await bank.purseOf(4321);
    const bad = await bank.store.log.head();
    await times(10, () => bank.purseOf(1));
    await read();
    trouble.on = 4321;
    await bank.store.projections.rebuild(watched);
    await until(async () => (await status()).error);
    expect(await status()).toMatchObject({ errorPosition: bad, rebuilding: (bad - 1) / (bad + 10) });

    trouble.on = null;
    await bank.store.projections.setPaused(watched, false);
    await until(async () => (await status()).rebuilding === null);
    expect(await read()).toEqual(await bank.rows(TRUTH));
  });

  it('are rebuilt at the start when their version has changed, and older nodes leave them alone', async () => {
    const counts = {
      ...balances,
      version: 2,
      tables: 'create table moves (position bigint primary key)',
      async apply(db, events) {
        for (const { position } of events) await sql`insert into moves values (${position})`.execute(db);
      },
    };
    const upgraded = await openBank(database, { projections: [counts] });
    upgraded.store.projections.run(upgraded.store.tail);
    await bank.purseOf(1);
    await upgraded.store.read(counts);

    expect(await bank.rows('select count(*) from moves')).toEqual([{ count: await bank.store.log.head() }]);
    expect(await bank.rows(`select to_regclass('balances') as old`)).toEqual([{ old: null }]);
  });
});
