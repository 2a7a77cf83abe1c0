import { readAmount, readPrice } from './typed-amounts';

it('reads a number as people type it, and guesses at nothing else', () => {
  const typed = [' 25 ', '1,200', '1 200 000', '1\u202f200', '-3', '2.5'];
  expect(typed.map(readAmount)).toEqual([25, 1200, 1_200_000, 1200, -3, 2.5]);
  for (const text of ['', '1,5', '1e3', '0x10', 'ten']) expect(readAmount(text).reason).toBe('NOT_AN_AMOUNT');
});

it('refuses a point that may mark thousands, and says why', () => {
  for (const text of ['1.000', '12.500', '1.000.000']) expect(readPrice(text).reason).toBe('AMBIGUOUS_AMOUNT');
  expect(readPrice(' 1.000').message).toBe(
    '"1.000" is ambiguous: a point can mark thousands or decimals. Type digits alone, such as 1000.',
  );
});

it('takes only the prices that the market would', () => {
  expect(['0', '25.00'].map(readPrice)).toEqual([0, 25]);
  expect(['-1', '12.5'].map((text) => readPrice(text).reason)).toEqual(['NEGATIVE_PRICE', 'FRACTIONAL_PRICE']);
});
