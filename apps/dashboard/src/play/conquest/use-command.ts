import { conquest, type ConquestAction, type ConquestView, type PlayerView, type Territory } from '@rollbook/conquest';
import { useState } from 'react';
import type { Picking } from '@rollbook/react/board/picking';
import { useAttempts } from '../match/attempts';
import type { Table } from '../match/use-table';
import { afterPicking, sourcesOf, stillMeant, stillPossible, targetsOf, warningOf, type Mode, type Plan } from './plan';

export type Command = ReturnType<typeof useCommand>;

interface Made {
  readonly round: number;
  readonly plan: Plan;
  /** Takes over once the match has passed this version, and so together with the action's outcome. */
  readonly next?: { readonly plan: Plan; readonly after: number; readonly sent: ConquestAction['type'] };
}

function planAfter(action: ConquestAction, plan: Plan): Plan {
  if (action.type === 'Trade') return { mode: 'Place' };
  if (action.type !== 'Move') return plan;
  return plan.mode === 'Attack' ? { mode: 'Attack', from: action.to } : { mode: plan.mode };
}

/** Turns a player's clicks into actions. A plan lasts for one turn, which begins with placing. */
export function useCommand(table: Table, { board, round, phase }: ConquestView, me: PlayerView) {
  const [made, setMade] = useState<Made>();
  const [unitsAClick, setUnitsAClick] = useState(1);
  const setPlan = (plan: Plan) => setMade({ round, plan });
  const { version } = table.match;
  const { attempt, question } = useAttempts<ConquestView, ConquestAction>(table, {
    parse: (view) => conquest.schemas.view.parse(view),
    stillMeant: (action, view) => stillMeant(action, view, me.seat),
    warnOf: (action, view) => warningOf(action, view, me.seat),
  });

  const latest = made?.next && version > made.next.after ? made.next : made;
  const wanted: Plan = latest && made?.round === round ? latest.plan : { mode: 'Place' };
  const placed = wanted.mode === 'Place' && me.reserve === 0 && phase === 'TURNS';
  const plan = stillPossible(board, me.seat, placed ? { mode: 'Attack' } : wanted);
  const { mode, from, to } = plan;

  function send(action: ConquestAction) {
    setMade({ round, plan: wanted, next: { plan: planAfter(action, wanted), after: version, sent: action.type } });
    attempt(action);
  }

  const sources = mode === 'Place' && me.reserve === 0 ? [] : sourcesOf(board, me.seat, mode);
  const targets = targetsOf(board, plan);
  const picking: Picking<Territory> = {
    clickable: [...sources, ...targets, ...(from ? [from] : [])],
    marked: from ? targets : sources,
    selected: [from, to].flatMap((territory) => territory ?? []),
    repeating: mode === 'Place',
    onPick(territory) {
      if (mode === 'Place') send({ type: 'Reinforce', territory, units: unitsAClick });
      else setPlan(afterPicking(board, plan, territory));
    },
  };
  const setMode = (next: Mode) => setPlan({ mode: next });
  const underWay = table.busy ? made?.next?.sent : undefined;
  return { plan, setMode, question, underWay, unitsAClick, setUnitsAClick, picking, send, stuck: sources.length === 0 };
}
