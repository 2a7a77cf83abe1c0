import { TUNING } from '../content/tuning';
import type { Key } from '../content/vocabulary';
import { CELL, cellAt, clamp } from '../world/grid';
import type { Body } from '../world/hero';
import { hasPlatformAt, type Door, type Level } from '../world/level';

const { motion } = TUNING;

/** Runs, jumps and falls for one tick, in place. Returns whether a jump began. */
export function move(body: Body, keys: readonly Key[], level: Level): boolean {
  run(body, Number(keys.includes('RIGHT')) - Number(keys.includes('LEFT')), level);

  const dropping = keys.includes('DROP');
  const jumps = wantsToJump(body, keys.includes('JUMP')) && body.airTicks !== null;
  if (jumps) launch(body, motion.jumpSpeed);
  else if (dropping && body.standing) body.fallSpeed = motion.dropSpeed;
  else body.fallSpeed = Math.min(body.fallSpeed + motion.gravity, motion.maxFallSpeed);

  const landing = body.fallSpeed > 0 ? landingRow(body, dropping, level) : null;
  if (landing === null) fly(body);
  else land(body, landing);
  return jumps;
}

export function launch(body: Body, speed: number): void {
  body.fallSpeed = -speed;
  body.standing = false;
  body.airTicks = null;
  body.jumpBufferTicks = 0;
}

/** A door is entered on foot, so that the hero can jump over one. */
export function doorUnderfoot(body: Body, { doors }: Level): Door | undefined {
  if (!body.standing) return undefined;
  return doors.find((door) => door.row * CELL === body.y && door.column === cellAt(body.x));
}

function run(body: Body, direction: number, level: Level): void {
  if (direction === 0) return;
  body.facing = direction < 0 ? 'LEFT' : 'RIGHT';
  body.x = clamp(body.x + direction * motion.runSpeed, 0, (level.width - 1) * CELL);
}

function wantsToJump(body: Body, held: boolean): boolean {
  const pressed = held && !body.jumpHeld;
  const wants = pressed || body.jumpBufferTicks > 0;
  body.jumpHeld = held;
  body.jumpBufferTicks = pressed ? motion.jumpBufferTicks : Math.max(0, body.jumpBufferTicks - 1);
  return wants;
}

/** The row in which this tick's fall ends, if it meets ground. */
function landingRow(body: Body, dropping: boolean, level: Level): number | null {
  const column = cellAt(body.x);
  // Rounds up without Math.ceil, whose -0 would not survive JSON.
  const firstRow = Math.floor((body.y - motion.ledgeGrip + CELL - 1) / CELL);
  for (let row = firstRow; row * CELL <= body.y + body.fallSpeed; row++) {
    if (row + 2 === level.height || (!dropping && hasPlatformAt(level, column, row + 1))) return row;
  }
  return null;
}

function fly(body: Body): void {
  body.y += body.fallSpeed;
  body.standing = false;
  body.airTicks = body.airTicks !== null && body.airTicks < motion.coyoteTicks ? body.airTicks + 1 : null;
}

function land(body: Body, row: number): void {
  body.y = row * CELL;
  body.fallSpeed = 0;
  body.standing = true;
  body.airTicks = 0;
}
