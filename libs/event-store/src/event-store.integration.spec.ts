import { describeEach, embedded, postgres, until } from '@rollbook/harness';
import { sql } from 'kysely';
import { openBank, openDatabase, purseKind, succeeded, times } from './bank.fixture';
import { CommandIdReused, isTransient, newId, openEmbedded, openPostgres } from './index';
import { Streams, THE_SERVER, UnstorableText } from './index';
import { POLL_MS } from './log/tail';

describeEach([embedded, postgres], 'the event store', (way) => {
  let database, bank, other;
  beforeAll(async () => {
    database = await openDatabase(await way.create());
    [bank, other] = [await openBank(database), await openBank(database)];
  });

  describe('appending', () => {
    it('gives concurrent commands one gapless order, in few transactions', async () => {
      const before = await bank.store.log.head();
      await times(100, () => bank.purseOf(1, 2));

      const { events } = await bank.store.log.page(before, 1000);
      expect(events.map(({ position }) => position - before)).toEqual(
        Array.from({ length: 200 }, (_, index) => index + 1),
      );
      expect(events.every(({ position, commitFirst, version }) => position === commitFirst + version - 1)).toBe(true);
      const [{ commits }] = await bank.rows(
        `select count(distinct xmin::text) as commits from event_rows where position > ${before}`,
      );
      expect(commits).toBeLessThan(50);
    });

    it('lets one of ten withdrawals of 60 from 100 coins through, from two nodes', async () => {
      const id = await bank.purseOf(100);
      const results = await times(10, (index) => succeeded([bank, other][index % 2].move(id, -60)));
      expect(results.filter(Boolean)).toHaveLength(1);
      expect(await other.coins(id)).toBe(40);
    });

    it('stores all of a command’s streams or none, and opposite transfers do not deadlock', async () => {
      const [one, two] = [await bank.purseOf(50), await bank.purseOf(50)];
      await expect(bank.transfer(one, two, 51)).rejects.toThrow('Too few coins.');
      expect((await bank.purses.load(two)).version).toBe(1);

      await times(20, (index) => [bank, other][(index >> 1) % 2].transfer(...(index % 2 ? [one, two] : [two, one]), 3));
      expect([await other.coins(one), await other.coins(two)]).toEqual([50, 50]);
      expect((await bank.purses.load(one)).version).toBe(21);
    });

    it('lets only one of two commands through that each rely on the stream which the other writes', async () => {
      const [one, two] = [await bank.purseOf(1), await bank.purseOf(1)];
      const spendUnlessLast = (own, others) =>
        bank.purses.change(THE_SERVER, own, null, async (purse, unit) => {
          if ((await unit.open(bank.purses, others)).existing.coins === 0) throw new Error('The last coin stays.');
          purse.add({ type: 'Moved', amount: -1 });
        });
      // The first command is in flight while the other two gather into one batch.
      const sent = [bank.move(await bank.purseOf(1), 1), spendUnlessLast(one, two), spendUnlessLast(two, one)];
      expect((await Promise.all(sent.map(succeeded))).sort()).toEqual([false, true, true]);
    });

    it('refuses text that PostgreSQL cannot store, and nothing that merely looks like it', async () => {
      const notes = ['a\u0000b', 'half \ud83d', '\\u0000', '😀', '\\\u0000'];
      const results = await Promise.allSettled(notes.map((note) => bank.move(newId(), 1, THE_SERVER, note)));
      expect(results.map(({ reason }) => reason instanceof UnstorableText)).toEqual([true, true, false, false, true]);
      expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(2);
    });

    it('gives back any JSON as it was, to the log’s readers and to plain SQL', async () => {
      const odd = ['%s', '%1$s %%', 'a\tb\nc', '"\\', '', '{,}', 'NULL', '😀'];
      const values = [...odd, null, -1.5e300, true, [], {}, undefined, new Date(0), [{ type: '%s' }]];
      const objects = values.flatMap((value, index) => [
        { type: value },
        { [odd[index % odd.length]]: value, last: index },
        { command: { type: value, action: { value, deeper: { value } } }, rolls: [value] },
      ]);
      const events = [{}, ...objects].map((data, index) => ({
        type: odd[index % odd.length],
        data,
        cause: index % 4 === 3 ? null : data,
      }));
      const anything = new Streams(bank.store, { ...purseKind, evolve: () => ({}), encode: (event) => event });
      const id = newId();
      await anything.change({ account: 'a\n"b', commandId: '{\n,' }, id, null, (stream) => stream.add(...events));

      const expected = JSON.parse(JSON.stringify(events));
      const read = await other.store.log.stream(`purse-${id}`, 0, 100);
      expect(read.map(({ type, data, cause }) => ({ type, data, cause }))).toEqual(expected);
      expect(
        await bank.rows(`select type, data, cause from events where stream = 'purse-${id}' order by version`),
      ).toEqual(expected);
    });

    it('lets a batch’s other commands through when the database rejects one', async () => {
      const timeless = new Streams(bank.store, { ...purseKind, encode: () => ({ type: 'Moved', data: {}, at: 1e30 }) });
      const bad = () =>
        bank.store.execute({
          sender: THE_SERVER,
          locks: [],
          decide: (unit) => unit.create(timeless, newId()).add({ amount: 1 }),
        });
      const good = () =>
        bank.store.execute({
          sender: THE_SERVER,
          locks: [],
          decide: (unit) => unit.create(bank.purses, newId()).add({ type: 'Moved', amount: 1 }),
        });
      expect(await Promise.all([good, good, bad, good].map((send) => succeeded(send())))).toEqual([
        true,
        true,
        false,
        true,
      ]);
    });

    it.each([
      'update events set version = version',
      'delete from events',
      'truncate event_rows',
      'delete from event_shapes',
    ])('refuses to %s', async (change) => {
      await expect(bank.rows(change)).rejects.toThrow('never updated or deleted');
    });
  });

  describe('receipts', () => {
    it('give a repeat the first answer, on any node and after the stream has moved on', async () => {
      const id = await bank.purseOf(100);
      const sender = { account: 'someone', commandId: newId() };
      const answers = await times(6, (index) => [bank, other][index % 2].move(id, -100, sender));
      await bank.move(id, 7);
      answers.push(await other.move(id, -100, sender));

      for (const answer of answers)
        expect(await other.purses.after(answer)).toMatchObject({ version: 2, state: { coins: 0 } });
      expect(await bank.coins(id)).toBe(7);
    });

    it('refuse the same id with another payload, but not from another account', async () => {
      const [id, commandId] = [newId(), newId()];
      await bank.move(id, 1, { account: 'one', commandId });
      await expect(bank.move(id, 2, { account: 'one', commandId })).rejects.toThrow(CommandIdReused);
      await bank.move(id, 4, { account: 'another', commandId });
      expect(await bank.coins(id)).toBe(5);
    });

    it('give a repeat the versions of every stream that was opened, written or not', async () => {
      const ids = [await bank.purseOf(1), await bank.purseOf(1, 1)];
      const send = (node, commandId, counts) =>
        node.store.execute({
          sender: { account: 'one', commandId },
          locks: [],
          async decide(unit) {
            for (const [index, count] of counts.entries())
              (await unit.open(node.purses, ids[index])).add(...Array(count).fill({ type: 'Moved', amount: 1 }));
          },
        });
      const commands = [[], [0], [1], [2, 0], [2, 3]].map((counts) => [newId(), counts]);
      const answers = await Promise.all(commands.map((command) => send(bank, ...command)));
      expect(await Promise.all(commands.map((command) => send(other, ...command)))).toEqual(answers);
    });

    it('are not kept for a refusal, which may succeed later', async () => {
      const [id, sender] = [newId(), { account: 'one', commandId: newId() }];
      await expect(bank.move(id, -5, sender)).rejects.toThrow('Too few coins.');
      await bank.move(id, 5);
      await bank.move(id, -5, sender);
      expect(await bank.coins(id)).toBe(0);
    });
  });

  describe('loading', () => {
    it('serves neither a read nor a refusal from a stale cache', async () => {
      const id = await bank.purseOf(1);
      await other.move(id, 9);
      await bank.move(id, -10);
      await other.move(id, 3);
      expect(await bank.coins(id)).toBe(3);
    });

    it('gives the same from snapshots as from all events, at any version', async () => {
      const id = newId();
      await times(7, () => bank.addCoins(id, Array(100).fill(1)));
      await bank.store.snapshots.settled();
      let folds = 0;
      const cold = new Streams(bank.store, { ...purseKind, evolve: (...args) => (folds++, purseKind.evolve(...args)) });

      expect((await cold.loadAt(id, 620)).state).toEqual({ coins: 620 });
      expect(folds).toBe(20);
      for (const version of [1, 299, 300, 301, 700]) expect((await cold.loadAt(id, version)).state.coins).toBe(version);
      expect([await cold.loadAt(id, 701), await cold.loadAt(id, 0)]).toEqual([null, null]);
    });

    it('ignores the snapshots of other code', async () => {
      const id = await bank.purseOf(...Array(300).fill(1));
      const upgraded = await openBank(database, { code: 'next' });
      await sql`insert into snapshots values (${`purse-${id}`}, 'older', 300, '{"gold": 1}')`.execute(database.sql);
      expect(await upgraded.coins(id)).toBe(300);
    });

    it('upcasts old events on reading, and leaves them stored as they were', async () => {
      const id = await bank.purseOf(2);
      const inCents = await openBank(database, { upcasters: { Moved: [({ amount }) => ({ amount: amount * 100 })] } });
      await inCents.move(id, 5);
      expect((await new Streams(inCents.store, purseKind).load(id)).state.coins).toBe(205);
      expect(
        await bank.rows(`select schema_version, data from events where stream = 'purse-${id}' order by version`),
      ).toEqual([
        { schema_version: 1, data: { amount: 2 } },
        { schema_version: 2, data: { amount: 5 } },
      ]);
    });

    it('finds nothing for an id that could not be one', async () => {
      expect(await bank.purses.load("\u0000'; --")).toBeNull();
    });
  });

  describe('following', () => {
    async function versionsUpTo(following, last) {
      const versions = [];
      for await (const events of following)
        if (versions.push(...events.map(({ version }) => version)) && versions.at(-1) >= last) break;
      return versions;
    }
    const counting = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

    it('hands over from the log to live events with no gap and no repeat', async () => {
      const id = await bank.purseOf(...Array(450).fill(1));
      const following = other.store.follow({ stream: `purse-${id}`, after: 5, signal: new AbortController().signal });
      const [versions] = await Promise.all([
        versionsUpTo(following, 500),
        times(50, (index) => [bank, other][index % 2].move(id, 1)),
      ]);
      expect(versions).toEqual(counting(6, 500));
    });

    it('sends a reader that fell behind its buffer back to the log', async () => {
      const id = await bank.purseOf(1);
      const following = bank.store.follow({ stream: `purse-${id}`, after: 0, signal: new AbortController().signal });
      await following.next();
      await times(12, () => bank.addCoins(id, Array(70).fill(1)));
      await until(async () => bank.store.tail.position === (await bank.store.log.head()));

      const { value: first } = await following.next();
      expect(first).toHaveLength(70);
      expect(await versionsUpTo(following, 841)).toEqual(counting(72, 841));
    });

    it('does not read a busy node’s own commits back from the log', async () => {
      const { store, purseOf, move } = await openBank(database);
      const page = jest.spyOn(store.log, 'page');
      const began = performance.now();
      await times(40, async () => {
        const id = await purseOf(1);
        for (let moves = 0; moves < 50; moves++) await move(id, 1);
      });

      const polls = 2 + (performance.now() - began) / POLL_MS;
      expect(page.mock.calls.length).toBeLessThanOrEqual(polls);
    });

    it('lets its listener go when it is aborted', async () => {
      const [before, ending] = [bank.store.tail.listenerCount, new AbortController()];
      const waiting = bank.store.follow({ stream: 'purse-quiet', after: 0, signal: ending.signal }).next();
      expect(bank.store.tail.listenerCount).toBe(before + 1);
      ending.abort();
      expect((await waiting).done).toBe(true);
      expect(bank.store.tail.listenerCount).toBe(before);
    });
  });

  it('takes a query that comes after the database was closed for an outage, and not for a fault', async () => {
    const { DATABASE_URL, ROLLBOOK_DATA } = await way.create();
    const closed = await (DATABASE_URL ? openPostgres(DATABASE_URL) : openEmbedded(ROLLBOOK_DATA));
    await closed.close();
    expect(await sql`select 1`.execute(closed.sql).catch(isTransient)).toBe(true);
  });

  it('applies a migration once, and refuses a database that a newer version has used', async () => {
    const migrations = { 'bank/0001': 'create table vaults (id int); insert into vaults values (1)' };
    await times(2, () => openBank(database, { migrations }));
    expect(await bank.rows('select * from vaults')).toEqual([{ id: 1 }]);
    await expect(openBank(database)).rejects.toThrow('newer Rollbook');
  });
});
