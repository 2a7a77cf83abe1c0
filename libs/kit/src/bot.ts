import { itemAt, PLAY_OUTS, rewardsOf, search } from 'rollbook/engine';
import type { BotLevel, Dice, Position, Rewards, Seat } from 'rollbook/engine';
import type { Action, State } from './checked';
import { actionOf, actionsOf, isOpen, judge, legalActions, randomAction } from './choices';
import { Guesser } from './guesser';
import { copyOf } from './json';
import { outcomeOf } from './outcome';
import { Referee } from './referee';
import { actorOf, type MoveRule, type Rules } from './rules';

/** New guesses that are weighed for each play-out. */
const PROPOSALS = 4;

/** What the searching bot plays. It gets only the seat's view, and guesses the rest anew for each play-out. */
export function botAction(rules: Rules, view: State, dice: Dice, seat: Seat, level: BotLevel = 'NORMAL'): Action {
  const phase = rules.phaseOf(view);
  const preferred = botActions(rules, view, seat);
  const actions = preferred.length > 0 ? preferred : legalActions(rules, view, seat);
  if (actions.length === 0) throw new Error(`phases.${phase.name} leaves seat ${seat} with no move.`);
  // Where several are asked, an answer that came at once would tell that the seat had no choice.
  if (actions.length === 1 && phase.order === 'turns') return itemAt(actions, 0);

  const guesser = new Guesser(rules, view, seat);
  const playOuts = Math.ceil(PLAY_OUTS[level] * rules.given.search.effort);
  const guess = weighted(rules, guesser, seat);
  const imagine = (quick: Dice) => new Imagined(rules, guess(quick), seat, quick);
  return search({ seat, actions, playOuts, guesses: guesser.guesses, imagine }, dice);
}

/** Guesses that come as often as the game's `likelihood` says, by the rule of Metropolis and Hastings. */
function weighted(rules: Rules, guesser: Guesser, seat: Seat): (dice: Dice) => State {
  const { likelihood } = rules.given.search;
  if (!likelihood || !guesser.guesses) return (dice) => guesser.guess(dice);
  let kept: { state: State; weight: number } | undefined;
  return (dice) => {
    let proposed = 0;
    do {
      const state = guesser.guess(dice);
      const others = state.players.filter((player) => player.seat !== seat);
      const weight = others.reduce((product, player) => product * likelihood(state, player), 1);
      if (!kept || weight >= dice.fraction() * kept.weight) kept = { state, weight };
    } while (++proposed < PROPOSALS);
    return copyOf(kept.state);
  };
}

/** The phase's own move for that, or what a quick search finds. */
export function timeUpAction(rules: Rules, view: State, dice: Dice, seat: Seat): Action {
  const { timeUp } = rules.phaseOf(view);
  const move = timeUp === undefined ? null : rules.moveNamed(timeUp);
  const [named] = move && isOpen(move, view, seat) ? actionsOf(move, view, seat) : [];
  return named ?? rules.given.bot?.(view, dice, seat) ?? botAction(rules, view, dice, seat, 'EASY');
}

const movesForBots = (rules: Rules, state: State, seat: Seat) =>
  rules.phaseOf(state).moves.filter((move) => move.bot !== false && isOpen(move, state, seat));

/** What the move's own `bot` chooses, if it has one and that is legal. */
function advised(rules: Rules, move: MoveRule, state: State, seat: Seat): Action | null {
  if (!move.bot) return null;
  const judged = judge(rules, state, seat, actionOf(move, move.bot(state, actorOf(state, seat))));
  return 'action' in judged ? judged.action : null;
}

function botActions(rules: Rules, state: State, seat: Seat): Action[] {
  return movesForBots(rules, state, seat).flatMap(
    (move) => advised(rules, move, state, seat) ?? actionsOf(move, state, seat),
  );
}

class Imagined implements Position<Action> {
  readonly #referee: Referee;
  /** Undefined until it is asked for. */
  #result: Rewards | null | undefined = null;

  constructor(
    private readonly rules: Rules,
    private readonly state: State,
    first: Seat,
    private readonly dice: Dice,
  ) {
    this.#referee = new Referee(rules, state, { dice, now: 0 }, true);
    const { flow } = state;
    if (flow.queue[0] !== first) flow.queue = [first, ...flow.queue.filter((seat) => seat !== first)];
  }

  seat(): Seat {
    return itemAt(this.state.flow.queue, 0);
  }

  actions(): Action[] {
    return botActions(this.rules, this.state, this.seat());
  }

  play(action: Action): boolean {
    const { rules, state } = this;
    const sealed = rules.phaseOf(state).order === 'sealed';
    this.#referee.move(this.seat(), action);
    if (state.flow.queue.length === 0) this.#referee.endPhase();
    this.#result = undefined;
    const { open, choices } = rules.moveNamed(action.type);
    return !sealed && (open || choices.length === 0);
  }

  playAtRandom(): boolean {
    const { rules, state, dice } = this;
    const seat = this.seat();
    const moves = movesForBots(rules, state, seat);
    for (const move of moves.length > 1 ? dice.shuffle(moves) : moves) {
      const action = advised(rules, move, state, seat) ?? randomAction(move, state, seat, dice);
      if (!action) continue;
      this.play(action);
      return true;
    }
    return false;
  }

  result(): Rewards | null {
    if (this.#result !== undefined) return this.#result;
    const outcome = outcomeOf(this.rules, this.state);
    return (this.#result = outcome && rewardsOf(outcome));
  }

  estimate(): Rewards | null {
    const { estimate } = this.rules.given.search;
    if (!estimate) return null;
    const rewards: number[] = [];
    for (const player of this.state.players) {
      const lead = estimate(this.state, player);
      if (lead === null) return null;
      rewards.push((1 + Math.tanh(lead)) / 2);
    }
    return rewards;
  }
}
