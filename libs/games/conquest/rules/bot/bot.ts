import { bestOf, itemAt, type Dice, type Seat } from 'rollbook/engine';
import { enemiesOf, holdingsOf } from '../board';
import { closingAction, trades } from '../legal-actions';
import { MAX_ATTACKERS, type Action } from '../schemas/actions';
import type { View } from '../schemas/view';
import { frontsOf, isReady, type Front } from './fronts';
import { Strategist } from './strategist';

/** Trades when it can, then fights on its best front with one army until no front is worth a roll. */
export function bot(view: View, _dice: Dice, seat: Seat): Action {
  if (view.phase === 'PLACING') return place(view, seat);
  const [trade] = trades(view, seat);
  if (trade) return trade;

  const strategist = new Strategist(view, seat);
  const promising = frontsOf(view, seat).filter((front) => strategist.dares(front));
  const front = bestOf(promising, (one) => strategist.worthOf(one));
  return front ? advance(front, itemAt(view.players, seat).reserve) : closingAction(view);
}

/** One army, where it has most to attack. Units that are spread out fall before they can be used. */
function place(view: View, seat: Seat): Action {
  const { reserve, mission } = itemAt(view.players, seat);
  const holdings = holdingsOf(view.board, seat);
  const camp = bestOf(holdings, ({ territory }) => enemiesOf(view.board, territory).length);
  if (!camp || reserve === 0) return closingAction(view);

  // In a duel with missions, a rival who moves first could win by bypassing a single army. So each territory first gets
  // a second unit, and with it a second die.
  const fearsRush = mission !== null && view.players.length === 2 && seat !== view.firstSeat;
  const post = fearsRush && holdings.find((holding) => holding !== camp && holding.units === 1);
  return { type: 'Reinforce', territory: (post || camp).territory, units: post ? 1 : reserve };
}

/** Attacks, or first brings up the largest body of units that can get there. */
function advance(front: Front, reserve: number): Action {
  const { from, to, realm } = front;
  if (isReady(front)) {
    return { type: 'Attack', from: from.territory, to: to.territory, units: Math.min(from.units, MAX_ATTACKERS) };
  }
  const source = bestOf(realm, (holding) => (holding === from ? 0 : holding.units));
  return source && source !== from && source.units - 1 > reserve
    ? { type: 'Move', from: source.territory, to: from.territory, units: source.units - 1 }
    : { type: 'Reinforce', territory: from.territory, units: reserve };
}
