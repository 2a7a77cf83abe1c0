import { evolveCharacter, newCharacter } from '../character/evolve';
import { evolveRun } from '../run/evolve';
import { isMade, type Life, type State, type Status } from '../state';
import type { Event } from './events';

const STATUS_AFTER: Partial<Record<Event['type'], Status>> = {
  CharacterDied: 'DEAD',
  CharacterRetired: 'RETIRED',
  CharacterExpelled: 'EXPELLED',
};

export function evolve(state: State, event: Event): State {
  if (event.type === 'AttributesRolled') return { ...state, rolls: event.rolls };
  if (event.type === 'CharacterCreated') return { ...state, status: 'ALIVE', character: newCharacter(event) };
  if (!isMade(state)) throw new Error(`${event.type} came before the character was made.`);
  return evolveLife(state, event);
}

/** The character and the run each read the event against the life as it was before. */
export function evolveLife(life: Life, event: Event): Life {
  return {
    ...life,
    status: STATUS_AFTER[event.type] ?? life.status,
    character: evolveCharacter(life, event),
    run: evolveRun(life, event),
    death: event.type === 'CharacterDied' ? event.death : life.death,
  };
}
