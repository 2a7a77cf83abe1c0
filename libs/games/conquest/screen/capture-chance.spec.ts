import { captureChance } from './capture-chance';

describe('the chance of a capture', () => {
  it('is that of one die against one, for two units against one', () => {
    expect(captureChance(2, 1)).toBeCloseTo(15 / 36, 12);
  });

  it('counts the second try after a lost roll', () => {
    expect(captureChance(3, 1)).toBeCloseTo(125 / 216 + (91 / 216) * (15 / 36), 12);
  });

  it('needs two wins in a row for two units against two', () => {
    expect(captureChance(2, 2)).toBeCloseTo((55 / 216) * (15 / 36), 12);
  });

  it('is nothing for a lone unit', () => {
    expect(captureChance(1, 1)).toBe(0);
  });
});
