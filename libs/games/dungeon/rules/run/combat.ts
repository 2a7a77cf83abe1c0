import { refuse, type Decision, type Dice } from 'rollbook/engine';
import { coinChange, equippedOfClass } from '../character/character';
import { inOrder, risking, type Part } from '../character/mortality';
import { hpOf, valuesOf } from '../character/values';
import { TABLES } from '../content/tables';
import type { Event } from '../events/events';
import { withId } from '../ids';
import type { Life, LifeInRun } from '../state';
import { xpFor, type Enemy } from './enemy';
import type { Blow } from './events';
import { D20, hits } from './odds';
import { currentRoom } from './run';

export function attack(life: LifeInRun, enemyId: number, dice: Dice): Decision<Event> {
  const enemy = withId(currentRoom(life.run).enemies, enemyId);
  if (!enemy) return refuse('NO_SUCH_ENEMY', 'There is no such enemy in this room.');
  return inOrder(life, enemiesStrike(dice), characterStrikes(enemy, dice));
}

export function enemiesStrike(dice: Dice): Part {
  return (life) => {
    const { def } = valuesOf(life.character);
    const blows: Blow[] = [];
    let hp = hpOf(life.character);
    for (const enemy of life.run ? currentRoom(life.run).enemies : []) {
      const roll = dice.roll(D20);
      const damage = hits(roll, enemy.att, def) ? enemy.damage : 0;
      blows.push({ enemy: { id: enemy.id, type: enemy.type }, roll, damage });
      hp -= damage;
      if (hp <= 0) break;
    }
    const last = blows.at(-1);
    return last ? risking(life, { type: 'EnemiesStruck', blows, hp }, { cause: 'BLOW', enemy: last.enemy.type }) : [];
  };
}

export function damageOf(life: Life): number {
  return equippedOfClass(life.character, 'WEAPON')?.damage ?? TABLES.unarmedDamage;
}

function characterStrikes(target: Enemy, dice: Dice): Part {
  return (life) => {
    const roll = dice.roll(D20);
    const damage = hits(roll, valuesOf(life.character).att, target.def) ? damageOf(life) : 0;
    const enemy = { id: target.id, type: target.type };
    const attacked: Event = { type: 'EnemyAttacked', enemy, roll, damage, hp: target.hp - damage };
    if (damage < target.hp) return [attacked];
    const coins = coinChange(life.character, target.coins);
    return [attacked, { type: 'EnemyDefeated', enemy, xp: xpFor(target), coins }];
  };
}
