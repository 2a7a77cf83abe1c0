import { describeWith, postgres, StoppedClock } from '@rollbook/harness';
import { openBank, openDatabase } from '../bank.fixture';

const MINUTE_MS = 60_000;

describeWith(postgres.needs, 'the cache of streams', () => {
  it('lets go of a stream that nobody has used for ten minutes, and reads it again when asked', async () => {
    const clock = new StoppedClock();
    const bank = await openBank(await openDatabase(await postgres.create()), { clock });
    const [idle, busy] = [await bank.purseOf(1), await bank.purseOf(2)];
    clock.advance(6 * MINUTE_MS);
    await bank.coins(busy);
    clock.advance(6 * MINUTE_MS);
    await bank.purseOf(3);

    expect(bank.purses.cachedCount).toBe(2);
    expect(bank.purses.cached(busy).state.coins).toBe(2);
    expect(await bank.coins(idle)).toBe(1);
  });
});
