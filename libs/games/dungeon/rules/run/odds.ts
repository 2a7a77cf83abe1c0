export const D20 = 20;
export const SEARCH_COST = 1;
const TO_BEAT = 12;

export function hits(roll: number, att: number, def: number): boolean {
  return roll + att - def > TO_BEAT;
}

export function finds(roll: number, per: number): boolean {
  return roll < per;
}

export function hitChance(att: number, def: number): number {
  return shareOfD20(D20 + att - def - TO_BEAT);
}

/** The chance that a search finds something, if there is something to find. */
export function findChance(per: number): number {
  return shareOfD20(per - 1);
}

function shareOfD20(faces: number): number {
  return Math.min(D20, Math.max(0, faces)) / D20;
}
