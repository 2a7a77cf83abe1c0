import { Dice } from '../dice/dice';
import type { GameOf, Tagged } from '../game/game';

/** Gives the draws of other dice, except that one of them comes out one higher. */
class DiceWithOneChange extends Dice {
  constructor(
    private readonly dice: Dice,
    private readonly draws: { made: number; readonly changed: number },
  ) {
    super();
  }

  for(...key: readonly (string | number)[]): Dice {
    return new DiceWithOneChange(this.dice.for(...key), this.draws);
  }

  protected below(bound: number): number {
    const drawn = this.dice.between(0, bound - 1);
    return this.draws.made++ === this.draws.changed ? (drawn + 1) % bound : drawn;
  }
}

/** The game with one of its draws changed, and a count of the draws that it makes. */
export function withOneChange<State, Event extends Tagged>(original: GameOf<State, Event>, changed: number) {
  const draws = { made: 0, changed };
  const dice = (given: Dice) => new DiceWithOneChange(given, draws);
  const game: GameOf<State, Event> = {
    ...original,
    setup: (config, moment) => original.setup(config, { ...moment, dice: dice(moment.dice) }),
    decide: (state, action, turn) => original.decide(state, action, { ...turn, dice: dice(turn.dice) }),
  };
  return { game, draws };
}
