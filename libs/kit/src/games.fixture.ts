import { LocalMatch } from 'rollbook/engine';
import { game, z } from './index';

/** A game with only the parts that a test is about. */
export const gameWith = (parts) =>
  game({ id: 'trial', title: 'Trial', seats: 3, moves: { Pass: { event: 'Passed' } }, outcome: () => null, ...parts });

export const numbers = z.array(z.int());

export function matchOf(rules, options = {}) {
  const local = new LocalMatch(rules, { seed: 'kit', ...options });
  const seenBy = (viewer) => local.events.map((event) => rules.redact(event, viewer));
  return Object.assign(local, {
    /** Throws if it is refused. */
    play(seat, type, args = {}) {
      const step = local.act(seat, { type, ...args });
      if (!step.accepted) throw new Error(step.message);
      return step;
    },
    toAct: () => local.match.waiting.toAct,
    view: (viewer) => rules.view(local.match.state, viewer),
    seenBy,
    log: (viewer) => seenBy(viewer).map((event) => rules.describe(event, (seat) => 'ABCDEFGHIJ'[seat])),
  });
}
