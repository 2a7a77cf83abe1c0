import { itemAt, type Viewer } from 'rollbook/engine';
import type { Player, State } from './checked';
import { isList, type Fields } from './json';
import type { Part, Rules } from './rules';

/** Whether the viewer sees a secret part, or the item of it at `index`. `owner` is null for a shared part. */
export function sees(state: State, viewer: Viewer, part: Part, owner: Player | null, index: number): boolean {
  if (viewer === 'everything' || (owner?.seat === viewer && part.secret?.kind !== 'pile')) return true;
  if (!part.shownIf) return false;
  return part.shownIf(state, { viewer: viewer === 'spectator' ? null : itemAt(state.players, viewer), owner, index });
}

/** Built up from the parts that the game declares, with null for all that the viewer may not see. */
export function viewOf(rules: Rules, state: State, viewer: Viewer): State {
  function withParts<Seen extends Fields>(seen: Seen, parts: readonly Part[], owner: Player | null): Seen {
    const fields: Fields = seen;
    for (const part of parts) {
      const value = (owner ?? state)[part.name];
      if (!part.secret) fields[part.name] = value;
      else if (!part.isList || !isList(value)) fields[part.name] = sees(state, viewer, part, owner, 0) ? value : null;
      else fields[part.name] = value.map((item, index) => (sees(state, viewer, part, owner, index) ? item : null));
    }
    return seen;
  }

  const { phase, turn, queue } = state.flow;
  const sealed = state.flow.sealed.map((move, seat) => (viewer === seat || viewer === 'everything' ? move : null));
  const players = state.players.map((player) => withParts({ seat: player.seat }, rules.own, player));
  const view = withParts<State>({ players, flow: { phase, turn, queue, sealed } }, rules.shared, null);
  if (rules.hasOptions) view.options = state.options;
  return view;
}
