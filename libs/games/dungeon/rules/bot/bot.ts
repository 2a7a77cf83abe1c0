import { itemAt } from 'rollbook/engine';
import { dequal } from 'dequal/lite';
import type { Action } from '../actions';
import { findChance } from '../run/odds';
import { FINAL_ROOM } from '../run/room';
import type { CharacterView } from '../view/character-view';
import { legalActions } from '../view/legal-actions';
import type { RunView } from '../view/run-view';
import type { View } from '../view/view-schema';
import { isFatal } from '../view/warnings';
import { brace, fight } from './fighting';
import { eat, equipBest, loot } from './packing';
import { nextStep } from './route';

const MAX_SEARCHES_IN_A_ROOM = 2;
const MAX_WOUNDS_TO_SEARCH = 1;
const MIN_HP_TO_SEARCH = 8;
const MIN_FIND_CHANCE = 0.4;

/**
 * Plays the first action, in its order of preference, that is legal and not fatal. It needs no dice and remembers
 * nothing.
 */
export function bot(view: View): Action {
  const { character, run } = view;
  const legal = legalActions(view);
  const safe = legal.filter((action) => !isFatal(view, action));
  for (const wish of character ? wishes(character, run) : []) {
    if (wish && safe.some((action) => dequal(action, wish))) return wish;
  }
  // Only a consumable keeps it alive, so leaving is fatal. It looks for food while it can, and then has to leave.
  const lastResort = safe.find(({ type }) => type === 'Eat' || type === 'Search');
  return lastResort ?? legal.find(({ type }) => type === 'FinishRun' || type === 'Move') ?? itemAt(legal, 0);
}

function* wishes(character: CharacterView, run: RunView | null): Generator<Action | undefined> {
  yield eat(character);
  yield equipBest(character);
  yield* run ? wishesInRun(character, run) : [{ type: 'StartRun' } as const];
}

function* wishesInRun(character: CharacterView, run: RunView): Generator<Action | undefined> {
  const { number, enemies, items, searches } = run.room;
  if (enemies.length > 0) {
    yield brace(character, enemies);
    yield fight(character, enemies);
  } else {
    yield loot(character, items);
    if (searches < MAX_SEARCHES_IN_A_ROOM && canAffordSearch(character)) yield { type: 'Search' };
  }
  if (number === FINAL_ROOM) {
    yield { type: 'FinishRun' };
  } else {
    const to = nextStep(run);
    if (to !== undefined) yield { type: 'Move', to };
  }
}

function canAffordSearch({ hp, wounds, per }: CharacterView): boolean {
  return wounds <= MAX_WOUNDS_TO_SEARCH && hp >= MIN_HP_TO_SEARCH && findChance(per) >= MIN_FIND_CHANCE;
}
