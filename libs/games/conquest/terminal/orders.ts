import { RollbookError } from 'rollbook/client';
import { listed } from 'rollbook/engine';
import {
  bestSets,
  holdingAt,
  MAX_ATTACKERS,
  MIN_ATTACKERS,
  placeName,
  TERRITORIES,
  type ConquestAction,
  type ConquestView,
  type Territory,
} from '../rules';

const VERBS = ['place', 'attack', 'move', 'trade', 'end'] as const;
const USAGE = 'Type a name, place AT [N], attack FROM TO [N], move FROM TO [N], trade or end.';

const badOrder = (message: string) => new RollbookError('BAD_USER_INPUT', message);

export function attackOrder({ board }: ConquestView, from: Territory, to: Territory, wanted?: number): ConquestAction {
  const present = holdingAt(board, from).units;
  if (present < MIN_ATTACKERS) throw badOrder(`${placeName(from)} needs ${MIN_ATTACKERS} units to attack.`);
  if (wanted !== undefined && (wanted < MIN_ATTACKERS || wanted > MAX_ATTACKERS)) {
    throw badOrder(`Attack with ${MIN_ATTACKERS} to ${MAX_ATTACKERS} units.`);
  }
  return { type: 'Attack', from, to, units: wanted ?? Math.min(present, MAX_ATTACKERS) };
}

export function endOrder({ phase }: ConquestView): ConquestAction {
  return { type: phase === 'PLACING' ? 'FinishPlacing' : 'Pass' };
}

/** A typed line: an action, or a territory for the cursor. A word may be cut short while it stays clear. */
export function readOrder(text: string, view: ConquestView, seat: number): ConquestAction | Territory {
  const words = text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((word) => !['', 'to', 'from', 'on'].includes(word));
  const [first = '', ...rest] = words;
  const verb = first === 'pass' ? 'end' : VERBS.find((known) => known.startsWith(first));
  if (rest.length === 0 && first !== verb && first !== 'pass') return territoryNamed(first);

  const [units] = rest.filter((word) => /^\d+$/.test(word)).map(Number);
  if (units === 0) throw badOrder('Give at least one unit.');
  const places = rest.filter((word) => !/^\d+$/.test(word)).map(territoryNamed);
  const [from, to] = places;
  const player = view.players[seat];

  if (verb === 'end' && rest.length === 0) return endOrder(view);
  if (verb === 'trade' && (places.length === 0 || places.length === 3)) {
    const cards = from ? places : bestSets(player?.hand ?? [], view.board, seat)[0]?.map(({ territory }) => territory);
    if (!cards) throw badOrder('You hold no set of three cards.');
    return { type: 'Trade', cards };
  }
  if (verb === 'place' && from && !to)
    return { type: 'Reinforce', territory: from, units: units ?? Math.max(1, player?.reserve ?? 0) };
  if (!from || !to || places.length > 2) throw badOrder(USAGE);
  if (verb === 'attack') return attackOrder(view, from, to, units);
  if (verb === 'move')
    return { type: 'Move', from, to, units: units ?? Math.max(1, holdingAt(view.board, from).units - 1) };
  throw badOrder(USAGE);
}

/** Completes the last word, if only one territory begins so. */
export function completed(text: string): string {
  return text.replace(/\S+$/, (word) => {
    const [only, ...others] = beginningWith(word);
    return only && others.length === 0 ? `${placeName(only)} ` : word;
  });
}

function territoryNamed(word: string): Territory {
  const [only, ...others] = beginningWith(word);
  if (word === '') throw badOrder(USAGE);
  if (!only) throw badOrder(`No territory is called "${word.slice(0, 20)}".`);
  if (others.length > 0) throw badOrder(`"${word}" begins ${listed([only, ...others].map(placeName))}.`);
  return only;
}

function beginningWith(word: string): Territory[] {
  return TERRITORIES.filter((territory) => territory.startsWith(word.toUpperCase()));
}
