import { bestOf, sum } from 'rollbook/engine';
import type { Action } from '../actions';
import { hitChance } from '../run/odds';
import type { CharacterView } from '../view/character-view';
import type { EnemyView } from '../view/run-view';

/** The share of its HP that the bot expects to spend on clearing a room, at most. */
const STAKE = 0.5;
/** Running costs one round of blows and earns nothing, so a fight that costs little more is always taken. */
const ROUNDS_WORTH_STAYING = 1.5;
/** A consumable with an HP penalty is used only with more than this many times the penalty in hand. */
const HP_MARGIN = 3;

/** An attack, or nothing if it is wiser to run. */
export function fight(character: CharacterView, enemies: readonly EnemyView[]): Action | undefined {
  const threatOf = (enemy: EnemyView) => hitChance(enemy.att, character.def) * enemy.damage;
  const roundsFor = (enemy: EnemyView) => Math.ceil(enemy.hp / character.damage) / hitChance(character.att, enemy.def);
  if (enemies.some((enemy) => roundsFor(enemy) === Infinity)) return undefined;

  // Killing in order of threat for each round spent takes the fewest wounds.
  const order = enemies.toSorted((one, other) => threatOf(other) / roundsFor(other) - threatOf(one) / roundsFor(one));
  const wounds = sum(order.map((enemy, index) => roundsFor(enemy) * sum(order.slice(index).map(threatOf))));
  const [target] = order;
  const isOnlyAsBadAsRunning = wounds <= ROUNDS_WORTH_STAYING * sum(enemies.map(threatOf));
  return target && (wounds <= STAKE * character.hp || isOnlyAsBadAsRunning)
    ? { type: 'Attack', enemy: target.id }
    : undefined;
}

/** A consumable that makes the enemies miss more often, and whose HP penalty the character can afford. */
export function brace(character: CharacterView, enemies: readonly EnemyView[]): Action | undefined {
  if (enemies.every((enemy) => hitChance(enemy.att, character.def) === 0)) return undefined;
  const useful = character.backpack.filter(
    ({ class: itemClass, bonuses }) =>
      itemClass === 'CONSUMABLE' && bonuses.def > 0 && character.hp > -HP_MARGIN * bonuses.hp,
  );
  const best = bestOf(useful, ({ bonuses }) => bonuses.def);
  return best && { type: 'Use', item: best.id };
}
