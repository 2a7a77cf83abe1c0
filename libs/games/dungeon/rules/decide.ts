import type { Decision, Moment } from 'rollbook/engine';
import type { Action, HouseAction } from './actions';
import { drop, eat, equip, unequip, use } from './character/backpack';
import { createCharacter } from './character/creation';
import type { Event } from './events/events';
import { withId } from './ids';
import { correctCoins, grantItem, removeListing } from './market/admin';
import { buyItem, collectPayment, listItem, reclaim, withdrawListing } from './market/trade';
import { NO_CHARACTER, NOT_CARRIED, NOT_IN_RUN } from './refusals';
import { attack } from './run/combat';
import { pickUp, search } from './run/scavenging';
import { finishRun, move, startRun } from './run/travel';
import { isInRun, isMade, type State } from './state';

const BACKPACK_RULES = { Drop: drop, Equip: equip, Unequip: unequip, Eat: eat, Use: use };

export function decide(state: State, action: Action, { dice }: Moment): Decision<Event> {
  if (!isMade(state)) return NO_CHARACTER;
  switch (action.type) {
    case 'StartRun':
      return startRun(state, dice);
    case 'Attack':
      return isInRun(state) ? attack(state, action.enemy, dice) : NOT_IN_RUN;
    case 'Move':
      return isInRun(state) ? move(state, action.to, dice) : NOT_IN_RUN;
    case 'PickUp':
      return isInRun(state) ? pickUp(state, action.item, dice) : NOT_IN_RUN;
    case 'Search':
      return isInRun(state) ? search(state, dice) : NOT_IN_RUN;
    case 'FinishRun':
      return isInRun(state) ? finishRun(state) : NOT_IN_RUN;
    case 'Reclaim':
      return reclaim(state, action.item);
    default: {
      const item = withId(state.character.backpack, action.item);
      return item ? BACKPACK_RULES[action.type](state, item) : NOT_CARRIED;
    }
  }
}

export function decideForHouse(state: State, action: HouseAction, { dice }: Moment): Decision<Event> {
  if (action.type === 'CreateCharacter') return createCharacter(state, action, dice);
  if (!isMade(state)) return NO_CHARACTER;
  switch (action.type) {
    case 'ListItem':
      return listItem(state, action);
    case 'WithdrawListing':
      return withdrawListing(state, action);
    case 'BuyItem':
      return buyItem(state, action);
    case 'CollectPayment':
      return collectPayment(state, action);
    case 'RemoveListing':
      return removeListing(state, action);
    case 'GrantItem':
      return grantItem(state, action, dice);
    case 'CorrectCoins':
      return correctCoins(state, action);
  }
}
