import { itemAt, range, type Seat } from 'rollbook/engine';
import { enemiesOf, holdingsOf, realmsOf, type Board } from './board';
import { bestSets } from './cards';
import { MAX_ATTACKERS, MIN_ATTACKERS, type Action } from './schemas/actions';
import type { Holding } from './schemas/pieces';
import type { View } from './schemas/view';

/** Every attack; reinforcing with one unit or all; moving all that may leave; and the best set of each pattern. */
export function legalActions(view: View, seat: Seat): Action[] {
  const holdings = holdingsOf(view.board, seat);
  const { reserve } = itemAt(view.players, seat);
  const amounts = reserve === 0 ? [] : [...new Set([1, reserve])];
  const reinforcements = holdings.flatMap(({ territory }) =>
    amounts.map((units): Action => ({ type: 'Reinforce', territory, units })),
  );
  if (view.phase === 'PLACING') return [...reinforcements, closingAction(view)];
  return [
    ...trades(view, seat),
    ...reinforcements,
    ...holdings.flatMap((holding) => attacksFrom(view.board, holding)),
    ...realmsOf(view.board, seat).flatMap(movesWithin),
    closingAction(view),
  ];
}

/** The action that stops a seat's clock. */
export function closingAction({ phase }: View): Action {
  return { type: phase === 'PLACING' ? 'FinishPlacing' : 'Pass' };
}

/** The best first. */
export function trades({ players, board }: View, seat: Seat): Action[] {
  const sets = bestSets(itemAt(players, seat).hand ?? [], board, seat);
  return sets.map((cards) => ({ type: 'Trade', cards: cards.map(({ territory }) => territory) }));
}

function attacksFrom(board: Board, { territory: from, units: present }: Holding): Action[] {
  const sizes = range(Math.min(present, MAX_ATTACKERS) + 1).slice(MIN_ATTACKERS);
  return enemiesOf(board, from).flatMap(({ territory: to }) =>
    sizes.map((units): Action => ({ type: 'Attack', from, to, units })),
  );
}

function movesWithin(realm: readonly Holding[]): Action[] {
  return realm
    .filter(({ units }) => units > 1)
    .flatMap(({ territory: from, units }) =>
      realm
        .filter(({ territory }) => territory !== from)
        .map(({ territory: to }): Action => ({ type: 'Move', from, to, units: units - 1 })),
    );
}
