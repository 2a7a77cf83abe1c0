import type { Viewer } from 'rollbook/engine';
import { isFighting } from '../run/run';
import { isMade, type State } from '../state';
import { characterView } from './character-view';
import { legalActions } from './legal-actions';
import { runView } from './run-view';
import type { View } from './view-schema';
import { wouldKill } from './warnings';

export function viewOf(state: State, viewer: Viewer): View {
  // A replay also stops between the start of a run and its first room.
  if (state.run?.visited[state.run.at] === null) return viewOf({ ...state, run: null }, viewer);
  const { status, death } = state;
  const seen = {
    rulesVersion: 1,
    status,
    rolls: [...state.rolls],
    character: isMade(state) ? characterView(state) : null,
    run: state.run && runView(state.run, viewer === 'everything'),
    death,
    marketOpen: status === 'ALIVE' && !isFighting(state.run),
  };
  const fatalActions = isMade(state) ? legalActions(seen).filter((action) => wouldKill(state, action)) : [];
  return { ...seen, fatalActions };
}
