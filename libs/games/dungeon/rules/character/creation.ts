import { accept, itemAt, range, refuse, sum, type Decision, type Dice } from 'rollbook/engine';
import type { ActionOf } from '../actions';
import { TABLES } from '../content/tables';
import type { Event } from '../events/events';
import { forgeItem } from '../items/forge';
import type { State } from '../state';

const ROLL_COUNT = 5;

export function rollAttributes(dice: Dice): Event {
  const threeD6 = () => sum(range(3).map(() => dice.roll(6)));
  return { type: 'AttributesRolled', rolls: range(ROLL_COUNT).map(threeD6) };
}

export function createCharacter(state: State, action: ActionOf<'CreateCharacter'>, dice: Dice): Decision<Event> {
  if (state.character) return refuse('ALREADY_MADE', 'A character has already been made from these rolls.');
  const { profile, strength, intellect, agility, constitution } = action;
  const chosen = [strength, intellect, agility, constitution];
  if (chosen.some((index) => index < 0 || index >= ROLL_COUNT)) {
    return refuse('NO_SUCH_ROLL', 'The rolls are numbered from 0 to 4.');
  }
  if (new Set(chosen).size < chosen.length) return refuse('ROLL_USED_TWICE', 'Each attribute needs a roll of its own.');

  const { startingWeapon, startingRation } = TABLES;
  return accept({
    type: 'CharacterCreated',
    profile,
    attributes: {
      strength: itemAt(state.rolls, strength),
      intellect: itemAt(state.rolls, intellect),
      agility: itemAt(state.rolls, agility),
      constitution: itemAt(state.rolls, constitution),
    },
    weapon: forgeItem({ base: startingWeapon }, dice),
    ration: forgeItem({ base: startingRation }, dice),
  });
}
