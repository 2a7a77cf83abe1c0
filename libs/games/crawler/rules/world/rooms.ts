import { range, type Dice } from 'rollbook/engine';
import { TABLES } from '../content/tables';
import type { Cell, Link, Room, Weapon } from '../schemas/things';
import { areWithin, doorstep, floorCells, neighbours, sameCell } from './grid';
import { digGround, membership, noiseOf, type Ground } from './ground';
import { randomMonster, randomVendor } from './inhabitants';
import { doorwaysOf, type Address } from './levels';
import { StepMap } from './step-map';
import { randomWeapon } from './weapons';

type Odds = (typeof TABLES)['placing']['monsters'];

/** A room as it is first found, and the ground that it was built on. */
export function buildRoom(
  { level, number }: Address,
  links: readonly Link[],
  worldDice: Dice,
): { room: Room; ground: Ground } {
  const dice = worldDice.for('room', level, number);
  const ground = digGround(doorwaysOf({ level, number }, links), noiseOf(dice), dice);
  const { rows, doors, hub } = ground;
  const count = (odds: Odds) => drawCount(odds, level, rows.length ** 2, dice);

  const vendorCount = count(TABLES.placing.vendors);
  const furniture = furnitureCells(ground, vendorCount + count(TABLES.placing.chests), dice);

  const arrivals = [...doors.map(doorstep), ...(level === 1 ? [hub] : [])];
  const isLair = (cell: Cell) =>
    !furniture.some((taken) => sameCell(taken, cell)) &&
    !arrivals.some((arrival) => areWithin(TABLES.rooms.monsterClearance, arrival, cell));
  const lairs = pickCells(floorCells(rows).filter(isLair), count(TABLES.placing.monsters), dice, () => true);

  const room = {
    level,
    number,
    rows,
    doors,
    monsters: lairs.map((at, id) => ({ id, at, ...randomMonster(level, dice) })),
    chests: furniture.slice(vendorCount).map((at, id) => ({ id, at })),
    vendors: furniture.slice(0, vendorCount).map((at, id) => ({ id, at, ...randomVendor(level, dice) })),
  };
  return { room, ground };
}

/** Drawn when the chest is opened, so that nothing stored can give it away before. */
export function weaponInChest({ level, number }: Address, chest: number, worldDice: Dice): Weapon {
  return randomWeapon(level, worldDice.for('chest', level, number, chest));
}

/** Draws how many things a room gets: `most` tries, each with the chance that gives the table's mean. */
function drawCount({ most, oneIn, risePerLevel }: Odds, level: number, cells: number, dice: Dice): number {
  const mean = (cells / oneIn) * (1 + risePerLevel * (level - 1));
  return range(most).filter(() => dice.chance(mean / most)).length;
}

/** Cells off the path where chests and vendors cut off neither any floor nor each other. */
function furnitureCells({ rows, hub, path }: Ground, count: number, dice: Dice): Cell[] {
  const floor = floorCells(rows);
  const isPath = membership(path, rows.length);
  const offPath = floor.filter((cell) => !isPath(cell));

  return pickCells(offPath, count, dice, (furniture) => {
    const fromHub = new StepMap(rows, [hub], { blocked: furniture });
    const isReached = (cell: Cell) => fromHub.stepsFrom(cell) < Infinity;
    return (
      floor.filter(isReached).length === floor.length - furniture.length &&
      furniture.every((cell) => neighbours(cell).some(isReached))
    );
  });
}

/** Draws without putting back, until there are enough cells that suit together or none is left. */
function pickCells(cells: readonly Cell[], count: number, dice: Dice, suit: (cells: Cell[]) => boolean): Cell[] {
  const left = [...cells];
  let picked: Cell[] = [];
  while (picked.length < count && left.length > 0) {
    const more = [...picked, ...left.splice(dice.between(0, left.length - 1), 1)];
    if (suit(more)) picked = more;
  }
  return picked;
}
