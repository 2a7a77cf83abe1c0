import { range, type Dice } from 'rollbook/engine';
import { MAX_ATTACKERS } from './schemas/actions';

const SIDES = 6;
export const MAX_ATTACK_DICE = MAX_ATTACKERS - 1;
export const MAX_DEFEND_DICE = 2;

export interface Losses {
  readonly attackerLoses: number;
  readonly defenderLoses: number;
}

export interface RollOutcome extends Losses {
  readonly probability: number;
}

export function defendDiceFor(units: number): number {
  return Math.min(units, MAX_DEFEND_DICE);
}

/** The faces, highest first. */
export function rollDice(dice: Dice, count: number): number[] {
  return highestFirst(range(count).map(() => dice.roll(SIDES)));
}

/** Compares faces that are sorted highest first, in pairs. A tie goes to the defender. */
export function lossesOf(attack: readonly number[], defence: readonly number[]): Losses {
  const pairs = Math.min(attack.length, defence.length);
  const defenderLoses = defence.filter((face, index) => (attack[index] ?? 0) > face).length;
  return { attackerLoses: pairs - defenderLoses, defenderLoses };
}

/** Every result of one roll with its exact chance, the attacker's best first. It counts up to 7,776 throws. */
export function rollOdds(attackDice: number, defendDice: number): RollOutcome[] {
  const attacks = everyThrow(checked(attackDice, MAX_ATTACK_DICE, 'An attacker'));
  const defences = everyThrow(checked(defendDice, MAX_DEFEND_DICE, 'A defender'));
  const losses = attacks.flatMap((attack) => defences.map((defence) => lossesOf(attack, defence).attackerLoses));
  const pairs = Math.min(attackDice, defendDice);
  return range(pairs + 1).map((attackerLoses) => ({
    attackerLoses,
    defenderLoses: pairs - attackerLoses,
    probability: losses.filter((lost) => lost === attackerLoses).length / losses.length,
  }));
}

function checked(count: number, most: number, side: string): number {
  if (Number.isInteger(count) && count >= 1 && count <= most) return count;
  throw new RangeError(`${side} rolls from 1 to ${most} dice, not ${count}.`);
}

function everyThrow(count: number): number[][] {
  if (count === 0) return [[]];
  return everyThrow(count - 1).flatMap((faces) => range(SIDES).map((face) => highestFirst([...faces, face + 1])));
}

function highestFirst(faces: number[]): number[] {
  return faces.sort((one, other) => other - one);
}
