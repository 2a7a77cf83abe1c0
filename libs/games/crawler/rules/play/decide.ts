import { accept, refuse, type Decision, type Moment, type Refusal } from 'rollbook/engine';
import type { CrawlerAction } from '../schemas/actions';
import type { CrawlerEvent } from '../schemas/events';
import { discardWeapon, drinkPotion, openChest, swapWeapon } from './belongings';
import { endingOf } from './ending';
import { evolve } from './evolve';
import { attack, raiseStat, selectMonster } from './fighting';
import { monstersTurn } from './monsters-turn';
import { step, takeDoor } from './moving';
import type { CrawlerState, Situation, Verdict } from './state';
import { trade } from './trading';

export function decide(state: CrawlerState, action: CrawlerAction, { dice }: Moment): Decision<CrawlerEvent> {
  const verdict = judge(state, action);
  if (typeof verdict !== 'function') return verdict;
  const events = verdict(dice, state);
  const after = events.reduce(evolve, state);
  const pointsSpent = after.points === 0 && endingOf(after) === null;
  return pointsSpent ? accept(...events, monstersTurn(after, dice)) : accept(...events);
}

/** Why the rules would refuse the action, or null. It takes a view too, so a client can ask before it sends. */
export function refusalOf(situation: Situation, action: CrawlerAction): Refusal | null {
  const verdict = judge(situation, action);
  return typeof verdict === 'function' ? null : verdict;
}

function judge(situation: Situation, action: CrawlerAction): Verdict {
  switch (action.type) {
    case 'Step':
      return step(situation, action);
    case 'TakeDoor':
      return takeDoor(situation, action);
    case 'Attack':
      return attack(situation, action);
    case 'SelectMonster':
      return selectMonster(situation, action);
    case 'RaiseStat':
      return raiseStat(situation, action);
    case 'OpenChest':
      return openChest(situation, action);
    case 'DrinkPotion':
      return drinkPotion(situation);
    case 'SwapWeapon':
      return swapWeapon(situation, action);
    case 'DiscardWeapon':
      return discardWeapon(situation, action);
    case 'BuyWeapon':
    case 'SellWeapon':
    case 'BuyPotion':
      return trade(situation, action);
    case 'EndTurn':
      return endTurn(situation);
  }
}

function endTurn(situation: Situation): Verdict {
  if (!situation.acted) return refuse('NO_ACTION_YET', 'Take at least one action before you end the turn.');
  return (dice) => [monstersTurn(situation, dice)];
}
