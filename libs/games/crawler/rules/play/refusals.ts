import { counted, refuse, type Refusal } from 'rollbook/engine';
import { TABLES } from '../content/tables';
import type { Direction } from '../content/vocabulary';
import { hasFreeSlot } from './player';
import type { Situation } from './state';

type Priced = Exclude<keyof (typeof TABLES)['points'], 'turn'>;

const DOING: Record<Priced, string> = {
  step: 'A step',
  attack: 'An attack',
  chest: 'Opening a chest',
  potion: 'Drinking a potion',
};

export function lackOfPoints(situation: Situation, what: Priced): Refusal | null {
  const cost = TABLES.points[what];
  if (situation.points >= cost) return null;
  return refuse('TOO_FEW_POINTS', `${DOING[what]} takes ${counted(cost, 'point')}, and you have ${situation.points}.`);
}

export function lackOfRoom(situation: Situation): Refusal | null {
  if (hasFreeSlot(situation.player)) return null;
  return refuse('PACK_FULL', 'Your pack is full. Sell or discard a weapon first.');
}

export function nothingThere(thing: 'door' | 'monster' | 'chest' | 'vendor', direction: Direction): Refusal {
  return refuse(`NO_${thing.toUpperCase()}`, `There is no ${thing} next to you to the ${direction.toLowerCase()}.`);
}

export function emptySlot(slot: number): Refusal {
  return refuse('EMPTY_SLOT', `Your pack has no weapon in slot ${slot}.`);
}
