import { bestOf, itemAt, type Dice, type Seat } from '@rollbook/engine';
import { enemiesOf, realmsOf, unitsIn } from '../board';
import { closingAction, trades } from '../legal-actions';
import { MAX_ATTACKERS, type Action } from '../schemas/actions';
import type { View } from '../schemas/view';

export function bot(view: View, _dice: Dice, seat: Seat): Action {
  const [trade] = trades(view, seat);
  if (trade) return trade;
  const { reserve } = itemAt(view.players, seat);
  const fronts = realmsOf(view.board, seat).flatMap((realm) => {
    const force = reserve + unitsIn(realm) - realm.length;
    if (force < MAX_ATTACKERS - 1) return [];
    return realm.flatMap((from) => enemiesOf(view.board, from.territory).map((to) => ({ realm, from, to })));
  });
  const front = bestOf(fronts, ({ from, to }) => (from.units >= MAX_ATTACKERS ? 100 : from.units) - to.units);
  if (!front) return closingAction(view);
  const { realm, from, to } = front;
  if (reserve > 0) return { type: 'Reinforce', territory: from.territory, units: reserve };
  if (view.phase === 'PLACING') return closingAction(view);
  const source = bestOf(
    realm.filter((one) => one !== from),
    ({ units }) => units,
  );
  if (from.units >= MAX_ATTACKERS || !source) {
    return { type: 'Attack', from: from.territory, to: to.territory, units: MAX_ATTACKERS };
  }
  return { type: 'Move', from: source.territory, to: from.territory, units: source.units - 1 };
}
