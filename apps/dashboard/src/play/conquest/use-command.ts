import type { ConquestAction, ConquestView, PlayerView, Territory } from '@rollbook/conquest';
import { useState } from 'react';
import type { Picking } from '../../pictures/picking';
import type { Table } from '../match/use-table';
import { afterPicking, sourcesOf, stillPossible, targetsOf, type Mode, type Plan } from './plan';

export type Command = ReturnType<typeof useCommand>;

/** Turns a player's clicks into actions. A plan lasts for one turn, which begins with placing. */
export function useCommand(table: Table, { board, round, phase }: ConquestView, me: PlayerView) {
  const [made, setMade] = useState<Plan & { round: number }>();
  const [unitsAClick, setUnitsAClick] = useState(1);
  const setPlan = (next: Plan) => setMade({ ...next, round });

  const wanted: Plan = made?.round === round ? made : { mode: 'Place' };
  const placed = wanted.mode === 'Place' && me.reserve === 0 && phase === 'TURNS';
  const plan = stillPossible(board, me.seat, placed ? { mode: 'Attack' } : wanted);
  const { mode, from, to } = plan;

  async function play(action: ConquestAction) {
    if (!(await table.act(action))) return;
    if (action.type === 'Trade') setPlan({ mode: 'Place' });
    if (action.type === 'Move') setPlan(mode === 'Attack' ? { mode, from: action.to } : { mode });
  }
  const send = (action: ConquestAction) => void play(action);

  const sources = mode === 'Place' && me.reserve === 0 ? [] : sourcesOf(board, me.seat, mode);
  const targets = targetsOf(board, plan);
  const picking: Picking<Territory> = {
    clickable: [...sources, ...targets, ...(from ? [from] : [])],
    marked: from ? targets : sources,
    selected: [from, to].flatMap((territory) => territory ?? []),
    onPick(territory) {
      if (mode === 'Place') send({ type: 'Reinforce', territory, units: Math.min(unitsAClick, me.reserve) });
      else setPlan(afterPicking(board, plan, territory));
    },
  };
  const setMode = (next: Mode) => setPlan({ mode: next });
  return { plan, setMode, unitsAClick, setUnitsAClick, picking, send, stuck: sources.length === 0 };
}
