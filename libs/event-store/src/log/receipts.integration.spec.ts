import { describeEach, embedded, postgres, StoppedClock, until } from '@rollbook/harness';
import { openBank, openDatabase } from '../bank.fixture';
import { newId } from '../index';

const DAY = 24 * 60 * 60 * 1000;

describeEach([embedded, postgres], 'a receipt', (way) => {
  const clock = new StoppedClock();
  let bank;
  beforeAll(async () => {
    bank = await openBank(await openDatabase(await way.create()), { clock });
    // The tests take each step themselves.
    await bank.store.receipts.stop();
    await runFor(1);
  });

  async function runFor(days) {
    for (let day = 0; day < days; day++) {
      clock.advance(DAY);
      while (await bank.store.receipts.sweepSome());
    }
  }

  /** Sends one command, and gives a function that sends it again and tells how often it has counted. */
  async function sendOnce(account = 'one', longerByMs = 0) {
    const [id, sender] = [newId(), { account, commandId: newId() }];
    const send = () =>
      bank.purses.change(sender, id, null, (purse, unit) => {
        unit.keepReceiptLonger(longerByMs);
        purse.add({ type: 'Moved', amount: 1 });
      });
    await send();
    return () => send().then(() => bank.coins(id));
  }

  it('lasts for 30 whole days, or as much longer as its command asks, and then goes', async () => {
    const [repeat, repeatLong] = [await sendOnce(), await sendOnce('one', 2.5 * DAY)];
    await runFor(30);
    expect(await repeat()).toBe(1);
    await runFor(2);
    expect([await repeat(), await repeatLong()]).toEqual([2, 1]);
    await runFor(1);
    expect(await repeatLong()).toBe(2);
  });

  it('does not age while no node runs', async () => {
    const repeat = await sendOnce();
    clock.advance(400 * DAY);
    await runFor(2);
    expect(await repeat()).toBe(1);
  });

  it('goes with its account’s, and leaves the others', async () => {
    const repeats = [await sendOnce('leaves'), await sendOnce('leaves'), await sendOnce('stays')];
    await bank.store.receipts.deleteThoseOf('leaves');
    expect(await Promise.all(repeats.map((repeat) => repeat()))).toEqual([2, 2, 1]);
  });

  it('goes in a bounded step, and gives its room back', async () => {
    const fill = () =>
      bank.rows(`insert into receipts select gen_random_uuid(), 1, 0, 0 from generate_series(1, 10000)`);
    const measure = async () =>
      (
        await bank.rows(
          `select count(*) filter (where last_day = 0) as old, pg_relation_size('receipts') as bytes from receipts`,
        )
      )[0];
    await fill();
    const { bytes } = await measure();
    clock.advance(DAY);
    await bank.store.receipts.sweepSome();
    const { old } = await measure();
    expect([old > 5000, old < 10_000]).toEqual([true, true]);

    await runFor(1);
    expect((await measure()).old).toBe(0);
    // A transaction that is still open may keep the rows from one vacuum.
    await until(async () => {
      await bank.rows('vacuum receipts');
      return (await measure()).bytes < bytes / 10;
    });
  });
});
