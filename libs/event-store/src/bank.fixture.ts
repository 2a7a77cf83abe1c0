import { afterThisFile } from '@rollbook/harness';
import { sql } from 'kysely';
import { pino } from 'pino';
import { z } from 'zod';
import { EventStore, newId, openEmbedded, openPostgres, streamKind, Streams, THE_SERVER } from './index';

const moved = z.object({ type: z.literal('Moved'), amount: z.number(), note: z.string().optional() });

/** Purses of coins: the smallest domain with a rule that a race could break. */
export const purseKind = streamKind('purse', moved, (purse, { amount }) => ({ coins: (purse?.coins ?? 0) + amount }));

export const balances = {
  name: 'balances',
  version: 1,
  types: ['Moved'],
  tables: 'create table balances (stream text primary key, coins bigint not null)',
  async apply(db, events) {
    for (const { stream, data } of events) {
      await sql`insert into balances values (${stream}, ${data.amount})
        on conflict (stream) do update set coins = balances.coins + excluded.coins`.execute(db);
    }
  },
};

export async function openDatabase({ DATABASE_URL, ROLLBOOK_DATA }) {
  const database = await (DATABASE_URL ? openPostgres(DATABASE_URL) : openEmbedded(ROLLBOOK_DATA));
  afterThisFile(() => database.close());
  return database;
}

/** A store with caches of its own, as another node would have. */
export async function openBank(database, plan = {}) {
  const store = await EventStore.open({ database, logger: pino({ level: 'silent' }), code: 'test', ...plan });
  afterThisFile(() => store.close());
  const purses = new Streams(store, purseKind);

  const move = (id, amount, sender = THE_SERVER, note = undefined) =>
    purses.change(sender, id, amount, (purse) => {
      if ((purse.state?.coins ?? 0) + amount < 0) throw new Error('Too few coins.');
      purse.add({ type: 'Moved', amount, note });
    });

  const addCoins = (id, amounts) =>
    purses.change(THE_SERVER, id, null, (purse) => purse.add(...amounts.map((amount) => ({ type: 'Moved', amount }))));

  return {
    addCoins,
    store,
    purses,
    move,
    coins: async (id) => (await purses.load(id))?.state.coins ?? 0,
    async purseOf(...amounts) {
      const id = newId();
      await addCoins(id, amounts);
      return id;
    },
    transfer: (from, to, amount) =>
      store.execute({
        sender: THE_SERVER,
        locks: [from, to].map((id) => purses.nameOf(id)),
        async decide(unit) {
          const [payer, payee] = [await unit.open(purses, from), await unit.open(purses, to)];
          payee.add({ type: 'Moved', amount });
          if (payer.existing.coins < amount) throw new Error('Too few coins.');
          payer.add({ type: 'Moved', amount: -amount });
        },
      }),
    rows: async (text) => (await sql.raw(text).execute(store.sql)).rows,
  };
}

export const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));
export const succeeded = (work) =>
  work.then(
    () => true,
    () => false,
  );
