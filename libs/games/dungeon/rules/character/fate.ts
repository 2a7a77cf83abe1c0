import { accept, refuse, type Decision, type Outcome } from 'rollbook/engine';
import type { Event } from '../events/events';
import { idsOf } from '../ids';
import { NO_CHARACTER } from '../refusals';
import type { RunResult } from '../run/events';
import { roomLabelOf } from '../run/run';
import { isInRun, isMade, type Life, type LifeInRun, type State, type Status } from '../state';
import { payment, type Character } from './character';
import type { Death } from './death';

/** What a death is put down to. */
export type Peril = Pick<Death, 'cause'> & Partial<Pick<Death, 'enemy' | 'item'>>;

export function die(life: Life, { cause, enemy = null, item = null }: Peril): Event[] {
  const { run, character } = life;
  const death = { cause, enemy, item, run: run && run.number, room: run && roomLabelOf(run, run.at) };
  return [...cutShort(life, 'DIED'), { type: 'CharacterDied', death, ...estateOf(character) }];
}

export function retire(state: State): Decision<Event> {
  // Otherwise a player could resign poor rolls and ask for new ones.
  if (!isMade(state)) return NO_CHARACTER;
  if (state.run) return refuse('IN_RUN', 'You cannot retire during a run.');
  return accept({ type: 'CharacterRetired', ...estateOf(state.character) });
}

export function expel(state: State): Event[] {
  if (!isMade(state)) return [];
  return [...cutShort(state, 'ABORTED'), { type: 'CharacterExpelled', ...estateOf(state.character) }];
}

export function runEnded({ run, character }: LifeInRun, result: RunResult): Event {
  const rooms = run.visited.filter((room) => room !== null);
  return {
    type: 'RunEnded',
    run: run.number,
    result,
    roomsVisited: rooms.length,
    enemiesDefeated: run.enemiesDefeated,
    coinsWon: run.coinsWon,
    pendingXp: run.pendingXp,
    xp: character.xp + (result === 'FINISHED' ? run.pendingXp : 0),
    leftBehind: rooms.flatMap(({ items, hiddenItems }) => idsOf([...items, ...hiddenItems])),
  };
}

const REASONS: Partial<Record<Status, string>> = { DEAD: 'DEATH', RETIRED: 'RETIREMENT' };

/** Nobody wins a life. The score is XP. */
export function outcomeOf({ status, character }: State): Outcome | null {
  const reason = REASONS[status];
  return reason && character ? { reason, winners: [], ranks: [1], scores: [character.xp] } : null;
}

function cutShort(life: Life, result: RunResult): Event[] {
  return isInRun(life) ? [runEnded(life, result)] : [];
}

function estateOf(character: Character) {
  const { xp, coins, backpack, inEffect, listings, lostProperty } = character;
  return {
    xp,
    coins: payment(character, coins),
    items: idsOf([...backpack, ...inEffect, ...listings.map(({ item }) => item), ...lostProperty]),
    listings: idsOf(listings),
  };
}
