import { createHash, createHmac } from 'node:crypto';
import { range } from '../lists';
import { commitmentOf, hashText, seedOf } from './commitment';
import { commandDice, publicDice } from './seeded-dice';

const SECRET = 'ab'.repeat(32);
const seed = seedOf(SECRET, []);
const draws = (dice, count = 8) => range(count).map(() => dice.between(0, 2 ** 32 - 1));

/** Pearson's statistic against equal shares. */
function chiSquare(values, kinds) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = values.length / kinds;
  return [...counts.values()].reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
}

describe('verifiable dice', () => {
  it("agree with Node's own SHA-256 and HMAC, following the published recipe", () => {
    const sha256 = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest();
    const secret = Buffer.from(SECRET, 'hex');
    const ownSeed = sha256(secret, sha256('lucky'));
    const words = [0, 1].flatMap((block) => {
      const bytes = createHmac('sha256', ownSeed).update(`["command",7,${block}]`).digest();
      return range(8).map((word) => bytes.readUInt32BE(4 * word));
    });

    expect(commitmentOf(SECRET)).toBe(sha256(secret).toString('hex'));
    expect(draws(commandDice(seedOf(SECRET, [hashText('lucky')]), 7), 16)).toEqual(words);
  });

  it('cannot be worked out from the commitment when nobody has added entropy', () => {
    const guessed = commandDice(Buffer.from(commitmentOf(SECRET), 'hex'), 1);
    expect(draws(guessed)).not.toEqual(draws(commandDice(seed, 1)));
  });

  it('change with the version, the secret and the entropy', () => {
    const others = [
      commandDice(seed, 2),
      commandDice(seedOf('cd'.repeat(32), []), 1),
      commandDice(seedOf(SECRET, [hashText('')]), 1),
    ];
    for (const other of others) expect(draws(other)).not.toEqual(draws(commandDice(seed, 1)));
  });

  it('give one world, whenever and after whatever rolls a part of it is entered', () => {
    const late = commandDice(seed, 900);
    late.roll(6);
    expect(draws(late.for('level', 3))).toEqual(draws(commandDice(seed, 1).for('level', 3)));
    expect(draws(late.for('level').for(3))).toEqual(draws(late.for('level', 3)));
    expect(draws(late.for('level', 4))).not.toEqual(draws(late.for('level', 3)));
  });

  it('have no modulo bias, even for a bound at which it would double the low third', () => {
    const dice = publicDice('bias');
    const thirds = range(9000).map(() => Math.floor(dice.between(0, 3 * 2 ** 30 - 1) / 2 ** 30));
    expect(chiSquare(thirds, 3)).toBeLessThan(13.8);
  });

  it('roll each face, and shuffle into each order, equally often', () => {
    const dice = publicDice('fair');
    expect(
      chiSquare(
        range(12_000).map(() => dice.roll(6)),
        6,
      ),
    ).toBeLessThan(20.5);
    expect(
      chiSquare(
        range(6000).map(() => dice.shuffle([1, 2, 3]).join()),
        6,
      ),
    ).toBeLessThan(20.5);
  });

  it('pick by weight, and never what weighs nothing', () => {
    const dice = publicDice('weights');
    const picks = range(8000).map(() => dice.weighted([0, 1, 3], (weight) => weight));
    expect(picks).not.toContain(0);
    expect(picks.filter((pick) => pick === 3).length / picks.length).toBeCloseTo(0.75, 1);
  });

  it('note the open rolls, and no other draw', () => {
    const dice = commandDice(seed, 1);
    const face = dice.roll(20);
    dice.pick([1, 2, 3]);
    expect(dice.rolls).toEqual([[20, face]]);
  });

  it('refuse a draw from nothing', () => {
    const dice = publicDice('nothing');
    for (const draw of [
      () => dice.pick([]),
      () => dice.between(2, 1),
      () => dice.roll(2.5),
      () => dice.weighted([0], () => 0),
    ]) {
      expect(draw).toThrow(RangeError);
    }
  });
});
