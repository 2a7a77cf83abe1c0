import { useAttempts, useMatch, type Picking } from 'rollbook/react';
import { useState } from 'react';
import type { conquest, ConquestAction, ConquestView, PlayerView, Territory } from '../rules';
import { afterPicking, sourcesOf, stillMeant, stillPossible, targetsOf, warningOf, type Mode, type Plan } from './plan';

export type Command = ReturnType<typeof useCommand>;

interface Made {
  readonly round: number;
  readonly plan: Plan;
  /** The plan after the action that was sent. It applies once the match is past `after`, when the outcome shows. */
  readonly next?: { readonly plan: Plan; readonly after: number; readonly sent: ConquestAction['type'] };
}

function planAfter(action: ConquestAction, plan: Plan): Plan {
  if (action.type === 'Trade') return { mode: 'Place' };
  if (action.type !== 'Move') return plan;
  return plan.mode === 'Attack' ? { mode: 'Attack', from: action.to } : { mode: plan.mode };
}

/** Turns a player's clicks into actions. A plan lasts for one turn, which begins with placing. */
export function useCommand({ board, round, phase }: ConquestView, me: PlayerView) {
  const [made, setMade] = useState<Made>();
  const [unitsAClick, setUnitsAClick] = useState(1);
  const setPlan = (plan: Plan) => setMade({ round, plan });
  const { version, busy } = useMatch();
  const { attempt, question } = useAttempts<typeof conquest>({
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
  const underWay = busy ? made?.next?.sent : undefined;
  return { plan, setMode, question, underWay, unitsAClick, setUnitsAClick, picking, send, stuck: sources.length === 0 };
}
