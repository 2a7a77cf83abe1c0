import { itemAt, type Seat } from 'rollbook/engine';
import { enemiesOf, realmsOf, unitsIn } from '../board';
import { MAX_ATTACKERS } from '../schemas/actions';
import type { Holding } from '../schemas/pieces';
import type { View } from '../schemas/view';

/** A border across which a seat could attack in this turn. */
export interface Front {
  readonly from: Holding;
  readonly to: Holding;
  /** The holdings from which units can reach `from`. */
  readonly realm: readonly Holding[];
  /** The units that could fight here: the reserve, and all that may leave their posts in the realm. */
  readonly force: number;
}

export function frontsOf({ board, players }: View, seat: Seat): Front[] {
  const { reserve } = itemAt(players, seat);
  const fronts: Front[] = [];
  for (const realm of realmsOf(board, seat)) {
    const force = reserve + unitsIn(realm) - realm.length;
    if (force === 0) continue;
    for (const from of realm)
      for (const to of enemiesOf(board, from.territory)) fronts.push({ from, to, realm, force });
  }
  return fronts;
}

/** Whether bringing up more units would add no die. */
export function isReady({ from, force }: Front): boolean {
  return from.units >= MAX_ATTACKERS || from.units - 1 === force;
}
