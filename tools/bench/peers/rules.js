// Rollbook's own Conquest rules, so that each peer does the same work for a move.
import { conquest } from '@rollbook/conquest';
import { Dice } from 'rollbook/engine';

class PlainDice extends Dice {
  constructor(random) {
    super();
    this.random = random;
  }

  below(bound) {
    return Math.floor(this.random() * bound);
  }

  for() {
    return this;
  }
}

const table = {
  options: conquest.schemas.options.parse({}),
  seats: [0, 1].map((seat) => ({ host: seat === 0, seniority: seat })),
  rulesVersion: conquest.version,
};

export const { evolve, view } = conquest;
export const initial = () => conquest.initial(table);
export const setUp = (random) => conquest.setup(table, { dice: new PlainDice(random), now: Date.now() });

export function decide(state, { seat, action }, random) {
  if (!conquest.toAct(state).includes(seat)) throw new Error('It is not that seat’s turn.');
  const decision = conquest.decide(state, action, { seat, dice: new PlainDice(random), now: Date.now() });
  if (!decision.accepted) throw new Error(decision.message);
  return decision.events;
}
