import { accept, refuse, type Decision, type Turn } from 'rollbook/engine';
import { holdingAt } from '../board';
import { isSet } from '../cards';
import { CARD_BONUS } from '../content';
import { placeName } from '../map/territories';
import type { ActionOf } from '../schemas/actions';
import type { Event } from '../schemas/events';
import { nextTradeOf, playerAt, type State } from '../state';

export function trade(state: State, { cards: named }: ActionOf<'Trade'>, { seat }: Turn): Decision<Event> {
  const player = playerAt(state, seat);
  const cards = player.hand.filter(({ territory }) => named.includes(territory));
  const missing = named.find((name) => !cards.some(({ territory }) => territory === name));
  if (missing) return refuse('CARD_NOT_HELD', `You do not hold the ${placeName(missing)} card.`);
  if (cards.length < named.length) return refuse('REPEATED_CARD', 'Name three different cards.');
  if (!isSet(cards)) return refuse('NOT_A_SET', 'Trade three cards of one kind, or one of each kind.');

  return accept({
    type: 'CardsTraded',
    seat,
    cards,
    units: nextTradeOf(player),
    bonusTerritories: named.filter((territory) => holdingAt(state.board, territory).owner === seat),
    bonusUnits: CARD_BONUS,
  });
}
