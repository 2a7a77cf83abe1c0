import type { Refusal } from '../decision';
import { publicDice } from '../dice/seeded-dice';
import type { Game, GameOf, Tagged } from '../game/game';
import { GameFault } from '../game/game-fault';
import { itemAt } from '../lists';
import type { BotLevel } from '../search/levels';
import type { Seat } from '../viewer';
import type { MatchCommand } from './commands';
import { decideMatch, type CommandContext } from './decide';
import type { Step } from './draft';
import type { Match } from './match';

const MAX_ACTIONS_FOR_THE_CLOCK = 500;

/** All that a bot learns of a match, as plain data that can go to another thread. */
export interface BotQuestion {
  readonly matchId: string;
  readonly version: number;
  readonly seat: Seat;
  readonly view: unknown;
  readonly level: BotLevel | undefined;
}

export function questionFor<State>(game: GameOf<State, Tagged>, match: Match<State>, seat: Seat): BotQuestion {
  const { terms, version, state } = match;
  return { matchId: terms.id, version, seat, view: game.view(state, seat), level: terms.seats[seat]?.level };
}

export function askBot(game: Pick<Game, 'bot' | 'schemas'>, question: BotQuestion): Tagged {
  return game.schemas.action.parse(game.bot(question.view, botDice(question), question.seat, question.level));
}

/** What the game's bot would play. */
export function suggestAction<State>(game: GameOf<State, Tagged>, match: Match<State>, seat: Seat): Tagged {
  return askBot(game, questionFor(game, match, seat));
}

/** The first seat that waits for a bot. */
export function awaitedBot({ waiting }: Match): Seat | undefined {
  return waiting.bots[0] ?? waiting.standIns[0];
}

/** One action for the awaited bot. */
export function playBot<State, Event extends Tagged>(
  game: GameOf<State, Event>,
  match: Match<State>,
  context: CommandContext,
): Step<State, Event> {
  const seat = awaitedBot(match);
  const still = { accepted: true as const, match, entries: [] };
  if (seat === undefined) return still;
  return then(game, still, { type: 'Act', seat, by: 'BOT', action: { ...suggestAction(game, match, seat) } }, context);
}

/**
 * Times a turn out and plays for its seats until it is over; nothing when the turn is stale or has time left.
 * The actions are logged as commands of their own, so a better bot never changes how an old match verifies.
 */
export function timeOutTurn<State, Event extends Tagged>(
  game: GameOf<State, Event>,
  match: Match<State>,
  turn: number,
  context: CommandContext,
): Step<State, Event> {
  let step: Step<State, Event> = { accepted: true, match, entries: [] };
  if (match.status !== 'ACTIVE') return step;
  step = then(game, step, { type: 'TimeOut', turn }, context);

  for (let played = 0; played < MAX_ACTIONS_FOR_THE_CLOCK; played++) {
    const { clock, waiting } = step.match;
    const [seat] = waiting.toAct;
    if (!clock.timedOut || seat === undefined) return step;
    const question = questionFor(game, step.match, seat);
    const action = game.schemas.action.parse(game.timeUp(question.view, botDice(question), seat));
    step = then(game, step, { type: 'Act', seat, by: 'CLOCK', action: { ...action } }, context);
  }
  throw new GameFault(game.id, 'timeUp', `did not end the turn in ${MAX_ACTIONS_FOR_THE_CLOCK} actions`);
}

/** The game with a bot that picks among the legal actions, in another way for each attempt. */
export function withPlainBot(game: Game, attempt: number): Game {
  const bot: Game['bot'] = (view, dice, seat) => {
    const legal = game.legalActions(view, seat);
    if (legal.length === 0) throw new GameFault(game.id, 'legalActions', 'gave no action for a seat that must act');
    return itemAt(legal, (dice.between(0, legal.length - 1) + attempt) % legal.length);
  };
  return { ...game, bot, timeUp: bot };
}

/** The fault of a game that refuses what its own bot or house has chosen. */
export function refusedOwn({ id }: Pick<Game, 'id'>, command: MatchCommand, { reason, message }: Refusal): GameFault {
  const part = command.type !== 'Act' ? 'simulation.houseAction' : command.by === 'CLOCK' ? 'timeUp' : 'bot';
  const details = `${JSON.stringify('action' in command ? command.action : command)}, ${reason}: ${message}`;
  return new GameFault(id, part, 'chose an action that is refused', new Error(details));
}

/** They are public, or a hint would give away the next roll. */
function botDice({ matchId, version, seat }: BotQuestion) {
  return publicDice('bot', matchId, version, seat);
}

function then<State, Event extends Tagged>(
  game: GameOf<State, Event>,
  earlier: Step<State, Event>,
  command: MatchCommand,
  context: CommandContext,
): Step<State, Event> {
  const step = decideMatch(game, earlier.match, command, context);
  if (!step.accepted) throw refusedOwn(game, command, step);
  return { ...step, entries: [...earlier.entries, ...step.entries] };
}
