import { sum, type Dice } from 'rollbook/engine';
import { TABLES } from '../content/tables';
import type { Direction } from '../content/vocabulary';
import type { EventOf, MonsterMove } from '../schemas/events';
import type { Cell, Monster, Room } from '../schemas/things';
import { areAdjacent, areWithin, cellsOf, freeDirections, furnitureOf, neighbour } from '../world/grid';
import { StepMap } from '../world/step-map';
import { rollDamage } from '../world/weapons';
import { afterMove } from './evolve';
import type { Situation } from './state';

/** Each monster spends all its points before the next one starts. They stop when the player is dead. */
export function monstersTurn(start: Situation, dice: Dice): EventOf<'TurnEnded'> {
  const moves: MonsterMove[] = [];
  let situation = start;
  for (const monster of start.room.monsters) {
    if (situation.player.hp === 0) break;
    const move = moveOf(situation, monster, dice);
    if (move.steps.length + move.hits.length === 0) continue;
    moves.push(move);
    situation = afterMove(situation, move);
  }
  return { type: 'TurnEnded', moves };
}

function moveOf(situation: Situation, monster: Monster, dice: Dice): MonsterMove {
  const { player } = situation;
  const room = { ...situation.room, monsters: situation.room.monsters.filter(({ id }) => id !== monster.id) };
  const move: MonsterMove = { monster: monster.id, kind: monster.kind, steps: [], hits: [] };
  let points = TABLES.points.turn;
  let { at } = monster;
  let map: StepMap | undefined;

  while (!areAdjacent(at, player.at) && points >= TABLES.points.step) {
    const free = freeDirections(room, at);
    let way: Direction | undefined;
    if (areWithin(TABLES.chaseRange, at, player.at)) {
      map ??= mapToPlayer(room, at, player.at);
      way = map.waysFrom(at).find((direction) => free.includes(direction));
    } else if (free.length > 0) {
      way = dice.pick(free);
      map = undefined;
    }
    if (!way) break;
    move.steps.push(way);
    at = neighbour(at, way);
    points -= TABLES.points.step;
  }

  while (areAdjacent(at, player.at) && points >= TABLES.points.attack && sum(move.hits) < player.hp) {
    move.hits.push(rollDamage(monster, dice));
    points -= TABLES.points.attack;
  }
  return move;
}

/** A monster goes round the others. Where they bar every way, it queues behind them. */
function mapToPlayer(room: Room, from: Cell, player: Cell): StepMap {
  const avoiding = (blocked: Cell[]) => new StepMap(room.rows, [player], { blocked, upTo: from });
  const roundOthers = avoiding([...furnitureOf(room), ...cellsOf(room.monsters)]);
  return roundOthers.stepsFrom(from) < Infinity ? roundOthers : avoiding(furnitureOf(room));
}
