import { describeEach, embedded, postgres, until } from '@rollbook/harness';
import { sql } from 'kysely';
import { openBank, openDatabase, times } from '../bank.fixture';

const UNLUCKY = 13;

describeEach([embedded, postgres], 'followers', (way) => {
  let bank, other;
  const gate = { on: null, reached: false, opened: null };
  /** It reads through the store, which on the embedded database would hang inside a transaction. */
  const followerOf = ({ store }) => ({
    name: 'notes',
    types: ['Moved'],
    restMs: 5,
    async react(events) {
      await store.log.head();
      if (store === bank.store && events.some(({ data }) => data.amount === gate.on)) {
        gate.reached = true;
        await gate.opened;
      }
      return async (transaction) => {
        for (const { data } of events) await sql`insert into notes values (${data.amount})`.execute(transaction);
        if (events.some(({ data }) => data.amount === UNLUCKY)) throw new Error('An unlucky amount.');
      };
    },
  });
  async function notesOnceCaughtUp() {
    await until(async () => (await bank.store.followers.lags())[0].lag === 0);
    const notes = await bank.rows('delete from notes returning amount');
    return notes.map(({ amount }) => amount).sort((one, another) => one - another);
  }

  beforeAll(async () => {
    const database = await openDatabase(await way.create());
    [bank, other] = [await openBank(database), await openBank(database)];
    await bank.rows('create table notes (amount int)');
    await bank.purseOf(99);
    for (const node of [bank, other]) await node.store.followers.add(followerOf(node));
  });

  it('start at the head, and miss nothing that happened before a node ran them', async () => {
    await bank.purseOf(1);
    bank.store.followers.run();
    expect(await notesOnceCaughtUp()).toEqual([1]);
  });

  it('skip a command that they fail on, with its writes, and no other', async () => {
    await Promise.all([bank.purseOf(12), bank.purseOf(UNLUCKY, 5), bank.purseOf(14)]);
    expect(await notesOnceCaughtUp()).toEqual([12, 14]);
  });

  it('have each effect once, also when a node that lost its lease goes on', async () => {
    let open;
    Object.assign(gate, { on: 20, opened: new Promise((resolve) => (open = resolve)) });
    await bank.purseOf(20);
    await until(() => gate.reached);
    await bank.rows('update followers set leased_until = now()');
    other.store.followers.run();
    expect(await notesOnceCaughtUp()).toEqual([20]);

    open();
    await times(4, (index) => [bank, other][index % 2].purseOf(21 + index));
    expect(await notesOnceCaughtUp()).toEqual([21, 22, 23, 24]);
    await bank.store.followers.stop();
    expect(await bank.rows('select from notes')).toEqual([]);
  });
});
