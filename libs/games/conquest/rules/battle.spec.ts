import { rollOdds } from './battle';

describe('the odds of one roll', () => {
  // Osborne, "Markov Chains for the RISK Board Game Revisited", table 2.
  it.each([
    [1, 1, 36, [15, 21]],
    [2, 1, 216, [125, 91]],
    [3, 1, 1296, [855, 441]],
    [1, 2, 216, [55, 161]],
    [2, 2, 1296, [295, 420, 581]],
    [3, 2, 7776, [2890, 2611, 2275]],
  ])('are exact for %i against %i', (attackDice, defendDice, throws, counts) => {
    expect(rollOdds(attackDice, defendDice)).toEqual(
      counts.map((count, attackerLoses) => ({
        attackerLoses,
        defenderLoses: counts.length - 1 - attackerLoses,
        probability: count / throws,
      })),
    );
  });

  it.each([
    [0, 1, 'An attacker rolls from 1 to 3 dice, not 0.'],
    [40, 1, 'An attacker rolls from 1 to 3 dice, not 40.'],
    [1.5, 1, 'An attacker rolls from 1 to 3 dice, not 1.5.'],
    [3, 3, 'A defender rolls from 1 to 2 dice, not 3.'],
  ])('are refused for %d against %d', (attackDice, defendDice, message) => {
    expect(() => rollOdds(attackDice, defendDice)).toThrow(message);
  });
});
