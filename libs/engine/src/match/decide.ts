import { accept, refuse, type Decision, type Refusal } from '../decision';
import { commandDice, type Seed, type SeededDice } from '../dice/seeded-dice';
import type { GameOf, Moment, Tagged } from '../game/game';
import { itemAt } from '../lists';
import type { Seat } from '../viewer';
import { deadlineFor, flagsDue } from './clock';
import type { Cause, MatchCommand } from './commands';
import { Draft, type Step } from './draft';
import { abort, eliminatedSeats, forfeitedSeats } from './ending';
import type { TableEvent, Terms } from './events';
import { configOf, isPlayedInPerson, mayActNow, type Attendance, type Match } from './match';
import { Offers, PAUSED } from './offers';
import { settle } from './settle';
import { tableRulesOf } from './table-rules';
import { allowsTakebacks } from './takebacks';
import { teamsOf } from './teams';
import { TimeLimits } from './time-limits';

/** What a command is decided with. */
export interface CommandContext {
  readonly seed: Seed;
  readonly now: number;
  /** For a command that is stored already, perhaps from before outcomes and the seats to act were checked. */
  readonly unchecked?: boolean;
}

type Command<Type> = Extract<MatchCommand, { type: Type }>;

export function startMatch<State, Event extends Tagged>(
  game: GameOf<State, Event>,
  { teams: _, ...terms }: Terms,
  { seed, now, unchecked }: CommandContext,
): Step<State, Event> {
  const dice = commandDice(seed, 0);
  const draft = new Draft(game, null, () => ({ command: { type: 'Start' }, rolls: dice.rolls }), now);
  const config = configOf(terms, game);
  // The teams always come from the game, even when a record that lists teams is verified.
  const teams = tableRulesOf(terms).hasTeams ? teamsOf(game, terms.seats.length, config.options) : null;
  draft.add({ type: 'MatchStarted', ...terms, ...(teams && { teams }) });
  draft.play(game.setup(config, { dice, now }));
  const next = settle(game, { before: null, after: draft.match, actor: null, now, unchecked });
  if (next) draft.add(next);
  return draft.finish();
}

/** Decides one command. An action in it must already fit the game's schema. */
export function decideMatch<State, Event extends Tagged>(
  game: GameOf<State, Event>,
  match: Match<State>,
  command: MatchCommand,
  context: CommandContext,
): Step<State, Event> | Refusal {
  if (match.status !== 'ACTIVE') return refuse('MATCH_OVER', 'This match is over.');
  if ('seat' in command && command.seat >= match.terms.seats.length) {
    return refuse('NO_SUCH_SEAT', `This match has no seat ${command.seat}.`);
  }
  // Nodes' clocks differ a little, and a match's time never runs backwards.
  const now = Math.max(context.now, match.updatedAt);
  const dice = commandDice(context.seed, match.version);
  const draft = new Draft(game, match, () => causeOf(match, command, dice), now);

  const ruling = new Ruling(game, draft, { dice, now });
  const refusal = ruling.on(command);
  if (refusal) return refusal;
  if (draft.match !== match) {
    const actor = command.type === 'Act' ? command.seat : null;
    if (draft.match.offer) ruling.offers.review(actor);
    const next = settle(game, { before: match, after: draft.match, actor, now, unchecked: context.unchecked });
    if (next) draft.add(next);
  }
  return draft.finish();
}

function causeOf({ terms }: Match, command: MatchCommand, { rolls, used }: SeededDice): Cause {
  const drew = used && rolls.length === 0 && command.type === 'Act' && allowsTakebacks(terms);
  return drew ? { command, rolls, drew } : { command, rolls };
}

/** With these, a player could get out of a flag that is due, or spoil a rival's win by it. */
const NOT_AFTER_A_FLAG = new Set<MatchCommand['type']>(['Resign', 'MakeOffer', 'AnswerOffer']);

/** The rules of the table. Each adds its events to the draft, or returns a refusal. */
class Ruling<State, Event extends Tagged> {
  constructor(
    private readonly game: GameOf<State, Event>,
    private readonly draft: Draft<State, Event>,
    private readonly moment: Moment,
  ) {}

  get offers(): Offers<State, Event> {
    return new Offers(this.game, this.draft, this.moment.now);
  }

  get #timeLimits(): TimeLimits<State, Event> {
    return new TimeLimits(this.game, this.draft, this.moment);
  }

  on(command: MatchCommand): Refusal | null {
    if (NOT_AFTER_A_FLAG.has(command.type) && flagsDue(this.draft.match.clock, this.moment.now).length > 0) {
      return refuse('OUT_OF_TIME', "A seat's time has just run out.");
    }
    switch (command.type) {
      case 'Act':
        return this.#act(command);
      case 'ActForHouse':
        return this.#actForHouse(command);
      case 'Resign':
        return this.#resign(command.seat);
      case 'TakeSeatBack':
        return this.#takeSeatBack(command.seat);
      case 'SeatBot':
        return this.#seatBot(command.seat);
      case 'MakeOffer':
        return this.offers.make(command.seat, command.kind);
      case 'AnswerOffer':
        return this.offers.answer(command);
      case 'Resume':
        return this.offers.resume(command.seat);
      case 'PauseForAdmin':
        return this.offers.pauseForAdmin();
      case 'ResumeForAdmin':
        return this.offers.resume(undefined);
      case 'TimeOut':
        this.#timeLimits.timeOut(command.turn);
        return null;
      case 'ExtendDeadline':
        return this.#timeLimits.extend(command);
      case 'ChangeBuild':
        this.draft.add({ type: 'BuildChanged', build: command.build });
        return null;
      case 'Abort':
        abort(this.game, this.draft, command.reason, forfeitedSeats(this.draft.match));
        return null;
    }
  }

  #act({ seat, by, action }: Command<'Act'>): Refusal | null {
    const { waiting, clock, attendance, state, pause } = this.draft.match;
    const { resigned, standIn } = itemAt(attendance, seat);
    if (by === 'PLAYER' && resigned) return refusalOfLeaver(itemAt(attendance, seat));
    if (pause) return PAUSED;
    const flags = flagsDue(clock, this.moment.now);
    if (flags.includes(seat)) return OUT_OF_TIME;
    const inTurn = by === 'PLAYER' ? mayActNow(this.game, this.draft.match, seat) : waiting.toAct.includes(seat);
    if (!inTurn) return refuse('NOT_YOUR_TURN', 'It is not your turn.');
    if (by === 'BOT' && !waiting.bots.includes(seat) && !standIn) return refuse('NOT_A_BOT', 'No bot plays that seat.');
    if (by === 'CLOCK' && !clock.timedOut) return refuse('TIME_LEFT', 'The turn has not timed out.');

    const deadline = clock.timedOut ? 0 : deadlineFor(clock, seat);
    const secondsLeft = deadline === null ? undefined : Math.max(0, deadline - this.moment.now) / 1000;
    const decision = this.game.decide(state, action, { seat, secondsLeft, ...this.moment });
    const refusal = this.#play(decision, by === 'PLAYER' && standIn ? { type: 'PlayerReturned', seat } : null);
    // The action may end the turn, which must not save a seat whose timer is merely late.
    if (!refusal && flags.length > 0) this.#timeLimits.flag(flags);
    return refusal;
  }

  #actForHouse({ action }: Command<'ActForHouse'>): Refusal | null {
    if (!this.game.house) return refuse('NO_HOUSE', `${this.game.title} has no actions for the house.`);
    return this.#play(this.game.house.decide(this.draft.match.state, action, this.moment), null);
  }

  #resign(seat: Seat): Refusal | null {
    const { attendance, state } = this.draft.match;
    const refusal = refusalOfLeaver(itemAt(attendance, seat));
    if (refusal) return refusal;
    if (eliminatedSeats(this.game, this.draft.match).includes(seat)) {
      return refuse('ALREADY_OUT', 'You are already out of this match.');
    }
    return this.#play(this.game.resign?.(state, { seat, ...this.moment }) ?? accept(), { type: 'SeatResigned', seat });
  }

  #takeSeatBack(seat: Seat): Refusal | null {
    const attendance = itemAt(this.draft.match.attendance, seat);
    const refusal = refusalOfLeaver(attendance);
    if (!refusal && attendance.standIn) this.draft.add({ type: 'PlayerReturned', seat });
    return refusal;
  }

  #seatBot(seat: Seat): Refusal | null {
    if (!isPlayedInPerson(this.draft.match, seat)) return refuse('NO_PLAYER', 'No player is playing that seat.');
    this.draft.add({ type: 'BotStoodIn', seat });
    return null;
  }

  #play(decision: Decision<Event>, first: TableEvent | null): Refusal | null {
    if (!decision.accepted) return decision;
    if (first) this.draft.add(first);
    this.draft.play(decision.events);
    return null;
  }
}

const RESIGNED = refuse('RESIGNED', 'You have resigned from this match.');
const OUT_OF_TIME = refuse('OUT_OF_TIME', 'Your time has run out.');

function refusalOfLeaver({ resigned, outOfTime }: Attendance): Refusal | null {
  return outOfTime ? OUT_OF_TIME : resigned ? RESIGNED : null;
}
