import type { Dice } from '../dice/dice';
import { publicDice } from '../dice/seeded-dice';
import type { Game, Tagged } from '../game/game';
import { GameFault } from '../game/game-fault';
import { refusedOwn } from '../match/autoplay';
import type { MatchCommand } from '../match/commands';
import { seatsOf } from '../match/match';
import type { BotLevel } from '../search/levels';
import type { Seat } from '../viewer';
import type { LocalMatch } from './local-match';

/** Chooses a seat's action from its view. */
export type Strategy = (game: Game, view: unknown, dice: Dice, seat: Seat) => Tagged;

export const botStrategy: Strategy = (game, view, dice, seat) => game.bot(view, dice, seat);
export const strategyOf =
  (level: BotLevel): Strategy =>
  (game, view, dice, seat) =>
    game.bot(view, dice, seat, level);
export const randomStrategy: Strategy = (game, view, dice, seat) => dice.pick(game.legalActions(view, seat));

export interface PlayOutPlan {
  /** By seat. A seat with none is played by the game's bot. */
  readonly strategies?: readonly Strategy[];
  /** After this many actions the seats resign as soon as the rules let them. */
  readonly maxActions?: number;
  /** Called before each action. It may send commands of its own. */
  readonly beforeAction?: () => void;
  /** Runs the loop, by calling `playOne` until it gives false. That way a host can limit its time. */
  readonly repeat?: (playOne: () => boolean) => void;
}

export interface PlayOut {
  readonly actions: number;
  /** False when the match was resigned for running past its bound. */
  readonly finished: boolean;
}

const DEFAULT_MAX_ACTIONS = 200_000;
const ACTIONS_TO_WIND_DOWN = 20_000;

/** Plays a match to its end. Throws when a chosen action is refused, or when the match cannot be ended. */
export function playOut<State, Event extends Tagged>(local: LocalMatch<State, Event>, plan: PlayOutPlan = {}): PlayOut {
  const { strategies = [], maxActions = DEFAULT_MAX_ACTIONS } = plan;
  const { game } = local;
  const dice = publicDice('play-out', local.match.terms.id);
  const isOver = () => local.match.status !== 'ACTIVE';
  const played = { actions: 0, finished: true };

  function playOne(): boolean {
    if (isOver()) return false;
    if (played.actions >= maxActions + ACTIONS_TO_WIND_DOWN) {
      throw new Error(`The match neither ended nor could be resigned in ${played.actions} actions.`);
    }
    plan.beforeAction?.();
    const overdue = played.actions >= maxActions;
    if (overdue || game.simulation?.enough?.(local.match.state)) resignAll(local);
    if (isOver()) {
      played.finished = !overdue;
      return false;
    }
    insist(local, nextCommand(overdue));
    played.actions++;
    return true;
  }

  function nextCommand(overdue: boolean): MatchCommand {
    const houseAction = game.simulation?.houseAction?.(local.match.state, dice);
    if (houseAction) return { type: 'ActForHouse', action: { ...houseAction } };
    const { toAct, bots } = local.match.waiting;
    if (toAct.length === 0) throw new GameFault(game.id, 'toAct', 'gave no seat, and the house has no action');
    const seat = dice.pick(toAct);
    // Random play may never reach a state in which the rules allow resigning.
    const strategy = overdue ? botStrategy : (strategies[seat] ?? botStrategy);
    const action = game.schemas.action.parse(strategy(game, game.view(local.match.state, seat), dice, seat));
    local.wait();
    return { type: 'Act', seat, by: bots.includes(seat) ? 'BOT' : 'PLAYER', action: { ...action } };
  }

  if (plan.repeat) plan.repeat(playOne);
  else while (playOne());
  return played;
}

function resignAll<State, Event extends Tagged>(local: LocalMatch<State, Event>): void {
  for (const seat of seatsOf(local.match)) local.send({ type: 'Resign', seat });
}

function insist<State, Event extends Tagged>(local: LocalMatch<State, Event>, command: MatchCommand): void {
  const step = local.send(command);
  if (!step.accepted) throw refusedOwn(local.game, command, step);
}
