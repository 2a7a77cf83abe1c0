import type { Dice } from '../dice/dice';
import { QuickDice } from '../dice/quick-dice';
import type { Tagged } from '../game/game';
import { bestOf, itemAt, sum } from '../lists';
import type { Seat } from '../viewer';
import type { Position, Rewards } from './position';

export interface SearchPlan<Action> {
  readonly seat: Seat;
  /** What the seat may play; at least one. */
  readonly actions: readonly Action[];
  readonly playOuts: number;
  /** Whether `imagine` has to guess, and so gives another position each time. */
  readonly guesses: boolean;
  /** A position that fits all that the seat knows, with the seat to act. It draws from these dice alone. */
  imagine(dice: Dice): Position<Action>;
}

const EXPLORATION = 0.7;
/** A play-out that is still going then counts as a draw. */
const MAX_MOVES = 400;
/** Where play-outs are longer than this there are fewer, so that a search costs no more than in a shorter game. */
const MOVES_PER_PLAY_OUT = 50;
const DRAW: Rewards = [];

/** An action of a seat, after those of the nodes above it. */
class Node<Action> {
  visits = 0;
  /** How often it could have been chosen. With hidden parts, that is less often than its parent is visited. */
  offers = 0;
  reward = 0;
  /** The result under best play, once that is certain. */
  proven: Rewards | null = null;
  /** The children, in a node whose position is the same on every visit. */
  options: Node<Action>[] | null = null;
  /** The children of any other node, by seat and action. */
  known: Map<string, Node<Action>> | null = null;

  constructor(
    readonly seat: Seat,
    readonly action: Action,
  ) {}

  get worth(): number {
    return this.proven ? rewardFor(this.seat, this.proven) : this.reward / (this.visits || 1);
  }

  get loses(): boolean {
    return this.proven !== null && this.worth === 0;
  }
}

const rewardFor = (seat: Seat, rewards: Rewards) => rewards[seat] ?? 0.5;

/**
 * Monte Carlo tree search over information sets (Cowling, Powley and Whitehouse, 2012). Where nothing is hidden or left
 * to chance, it also proves wins and losses (Winands, Björnsson and Saito, 2008).
 */
export function search<Action extends Tagged>(plan: SearchPlan<Action>, seed: Dice): Action {
  const dice = new QuickDice(seed.between(0, 2 ** 32 - 1));
  const options = dice.shuffle(plan.actions).map((action) => new Node(plan.seat, action));
  let movesLeft = plan.playOuts * MOVES_PER_PLAY_OUT;

  function playOut(): void {
    const path = [select(options)];
    let rewards = DRAW;
    try {
      rewards = descend(path);
    } catch (error) {
      // A guess may be a state that the rules never reach, and so cannot play.
      if (!plan.guesses) throw error;
    }
    movesLeft -= path.length;
    for (const passed of path.reverse()) {
      passed.visits++;
      passed.reward += rewardFor(passed.seat, rewards);
      if (passed.options) passed.proven ??= provenOf(passed.options)?.proven ?? null;
    }
  }

  /** Goes down the tree from the path's one node, and adds each further node to it. */
  function descend(path: Node<Action>[]): Rewards {
    const position = plan.imagine(dice);
    let certain = !plan.guesses;
    let node = itemAt(path, 0);
    let rewards = node.proven;

    while (!rewards) {
      const draws = dice.draws;
      const seen = position.play(node.action);
      const byChance = dice.draws !== draws;
      certain &&= seen && !byChance;
      rewards = position.result();
      if (rewards && certain) node.proven = rewards;
      // The tree stops at a hidden action, or the other seats would learn to respond to what they cannot see.
      if (rewards || node.visits === 0 || !seen) break;
      if (byChance && (rewards = position.estimate())) break;
      const next = optionsOf(node, position, certain, dice);
      if (next.length === 0) break;
      path.push((node = select(certain ? next : ofOneType(next, node.visits))));
      rewards = node.proven;
    }
    return rewards ?? playOn(position);
  }

  function playOn(position: Position<Action>): Rewards {
    for (let moves = 0; moves < MAX_MOVES; moves++, movesLeft--) {
      const rewards = position.result() ?? position.estimate();
      if (rewards) return rewards;
      if (!position.playAtRandom()) break;
    }
    return DRAW;
  }

  for (let played = 0; played < plan.playOuts && movesLeft > 0 && !provenOf(options); played++) playOut();
  const best = provenOf(options) ?? bestOf(options, (node) => (node.loses ? -1 : node.visits + node.worth));
  return (best ?? itemAt(options, 0)).action;
}

function optionsOf<Action>(node: Node<Action>, position: Position<Action>, certain: boolean, dice: Dice) {
  if (node.options) return node.options;
  const seat = position.seat();
  const actions = dice.shuffle(position.actions());
  if (certain) return (node.options = actions.map((action) => new Node(seat, action)));
  const known = (node.known ??= new Map<string, Node<Action>>());
  return actions.map((action) => {
    const key = `${seat}${JSON.stringify(action)}`;
    const child = known.get(key) ?? new Node(seat, action);
    known.set(key, child);
    return child;
  });
}

const upperBound = (worth: number, visits: number, offers: number) =>
  visits === 0 ? Infinity : worth + EXPLORATION * Math.sqrt(Math.log(offers) / visits);

/**
 * Those of the most promising type (Childs, Brodeur and Kocsis, 2008). Among fifty bids, one challenge would hardly
 * ever be tried, and so any bluff would seem safe.
 */
function ofOneType<Action extends Tagged>(options: readonly Node<Action>[], offers: number): readonly Node<Action>[] {
  const types = new Set(options.map(({ action }) => action.type));
  if (types.size === 1) return options;
  const groups = [...types].map((type) => options.filter(({ action }) => action.type === type));
  const best = bestOf(groups, (group) => {
    const visits = sum(group.map((node) => node.visits));
    return upperBound(sum(group.map((node) => node.reward)) / visits, visits, offers);
  });
  return best ?? options;
}

/** By the upper confidence bound, after each has been tried once. */
function select<Action>(options: readonly Node<Action>[]): Node<Action> {
  let best = itemAt(options, 0);
  let highest = -Infinity;
  for (const node of options) {
    node.offers++;
    const bound = node.loses ? -1 : upperBound(node.worth, node.visits, node.offers);
    if (bound > highest) [best, highest] = [node, bound];
  }
  return best;
}

/** The best option, if that is certain: one that wins, or the best of all when all are proven. */
function provenOf<Action>(options: readonly Node<Action>[]): Node<Action> | undefined {
  let allProven = true;
  for (const node of options) {
    if (!node.proven) allProven = false;
    else if (node.worth === 1) return node;
  }
  // If all options lose, the one that took longest to refute gives the opponent most chance to go wrong.
  return allProven ? bestOf(options, (node) => node.worth - 1e-6 / node.visits) : undefined;
}
