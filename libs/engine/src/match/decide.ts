import { accept, refuse, type Decision, type Refusal } from '../decision';
import { commandDice, type Seed } from '../dice/seeded-dice';
import type { GameOf, Moment, Tagged } from '../game/game';
import { itemAt } from '../lists';
import type { Seat } from '../viewer';
import type { MatchCommand } from './commands';
import { Draft, type Step } from './draft';
import { eliminatedSeats, forfeitedSeats } from './ending';
import type { AbortReason, TableEvent, Terms } from './events';
import { configOf, mayActNow, seatsOf, type Match } from './match';
import { settle } from './settle';
import { tableRulesOf } from './table-rules';
import { teamsOf } from './teams';

/** What a command is decided with. */
export interface CommandContext {
  readonly seed: Seed;
  readonly now: number;
  /** For a command that is stored already, perhaps from before outcomes and the seats to act were checked. */
  readonly unchecked?: boolean;
}

const MISSED_TURNS_TO_ABANDON = 2;

type Command<Type> = Extract<MatchCommand, { type: Type }>;

export function startMatch<State, Event extends Tagged>(
  game: GameOf<State, Event>,
  { teams: _, ...terms }: Terms,
  { seed, now, unchecked }: CommandContext,
): Step<State, Event> {
  const dice = commandDice(seed, 0);
  const draft = new Draft(game, null, { command: { type: 'Start' }, rolls: dice.rolls }, now);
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
  const draft = new Draft(game, match, { command, rolls: dice.rolls }, now);

  const refusal = new Ruling(game, draft, { dice, now }).on(command);
  if (refusal) return refusal;
  if (draft.match !== match) {
    const actor = command.type === 'Act' ? command.seat : null;
    const next = settle(game, { before: match, after: draft.match, actor, now, unchecked: context.unchecked });
    if (next) draft.add(next);
  }
  return draft.finish();
}

/** The rules of the table. Each adds its events to the draft, or returns a refusal. */
class Ruling<State, Event extends Tagged> {
  constructor(
    private readonly game: GameOf<State, Event>,
    private readonly draft: Draft<State, Event>,
    private readonly moment: Moment,
  ) {}

  on(command: MatchCommand): Refusal | null {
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
      case 'TimeOut':
        return this.#timeOut(command.turn);
      case 'ExtendDeadline':
        return this.#extendDeadline(command);
      case 'ChangeBuild':
        this.draft.add({ type: 'BuildChanged', build: command.build });
        return null;
      case 'Abort':
        return this.#abort(command.reason, forfeitedSeats(this.draft.match));
    }
  }

  #act({ seat, by, action }: Command<'Act'>): Refusal | null {
    const { waiting, clock, attendance, state } = this.draft.match;
    const { resigned, standIn } = itemAt(attendance, seat);
    if (by === 'PLAYER' && resigned) return RESIGNED;
    const inTurn = by === 'PLAYER' ? mayActNow(this.game, this.draft.match, seat) : waiting.toAct.includes(seat);
    if (!inTurn) return refuse('NOT_YOUR_TURN', 'It is not your turn.');
    if (by === 'BOT' && !waiting.bots.includes(seat) && !standIn) return refuse('NOT_A_BOT', 'No bot plays that seat.');
    if (by === 'CLOCK' && !clock.timedOut) return refuse('TIME_LEFT', 'The turn has not timed out.');

    const deadline = clock.timedOut ? 0 : clock.deadline;
    const secondsLeft = deadline === null ? undefined : Math.max(0, deadline - this.moment.now) / 1000;
    const decision = this.game.decide(state, action, { seat, secondsLeft, ...this.moment });
    return this.#play(decision, by === 'PLAYER' && standIn ? { type: 'PlayerReturned', seat } : null);
  }

  #actForHouse({ action }: Command<'ActForHouse'>): Refusal | null {
    if (!this.game.house) return refuse('NO_HOUSE', `${this.game.title} has no actions for the house.`);
    return this.#play(this.game.house.decide(this.draft.match.state, action, this.moment), null);
  }

  #resign(seat: Seat): Refusal | null {
    const { attendance, state } = this.draft.match;
    if (itemAt(attendance, seat).resigned) return RESIGNED;
    if (eliminatedSeats(this.game, this.draft.match).includes(seat)) {
      return refuse('ALREADY_OUT', 'You are already out of this match.');
    }
    return this.#play(this.game.resign?.(state, { seat, ...this.moment }) ?? accept(), { type: 'SeatResigned', seat });
  }

  #takeSeatBack(seat: Seat): Refusal | null {
    const { resigned, standIn } = itemAt(this.draft.match.attendance, seat);
    if (resigned) return RESIGNED;
    if (standIn) this.draft.add({ type: 'PlayerReturned', seat });
    return null;
  }

  #seatBot(seat: Seat): Refusal | null {
    if (!this.#isPlayedInPerson(seat)) return refuse('NO_PLAYER', 'No player is playing that seat.');
    this.draft.add({ type: 'BotStoodIn', seat });
    return null;
  }

  #timeOut(turn: number): Refusal | null {
    const { clock, waiting, terms } = this.draft.match;
    if (turn !== clock.turn || clock.deadline === null || this.moment.now < clock.deadline) return null;

    // A timeout under a game's own short limit, such as a chance to react, does not count as a missed turn.
    const isShort = (this.game.timeLimit?.(this.draft.match.state) ?? Infinity) < (terms.turnSeconds ?? 0);
    const awaited = isShort ? [] : waiting.toAct;
    const missed = awaited.filter((seat) => this.#isPlayedInPerson(seat) && !clock.acted.includes(seat));
    this.draft.add({ type: 'TurnTimedOut', turn, seats: waiting.toAct, missed });
    const { attendance } = this.draft.match;
    const noShows = missed.filter((seat) => !itemAt(attendance, seat).moved);
    if (noShows.length > 0 && terms.rated && tableRulesOf(terms).abortsNoShows) {
      const resigned = seatsOf(this.draft.match).filter((seat) => itemAt(attendance, seat).resigned);
      return this.#abort('NO_SHOW', [...resigned, ...noShows], resigned);
    }

    const abandoned = missed.filter((seat) => itemAt(attendance, seat).missedTurns >= MISSED_TURNS_TO_ABANDON);
    if (abandoned.length > 0 && terms.onAbandon === 'ABORT') {
      return this.#abort('ABANDONED', [...new Set([...forfeitedSeats(this.draft.match), ...abandoned])]);
    }
    for (const seat of abandoned) this.draft.add({ type: 'BotStoodIn', seat });
    return null;
  }

  #extendDeadline({ turn, deadline, reason }: Command<'ExtendDeadline'>): Refusal | null {
    const { clock } = this.draft.match;
    if (clock.deadline === null) return refuse('NO_CLOCK', 'No clock is running in this match.');
    if (turn === clock.turn && deadline > clock.deadline) {
      this.draft.add({ type: 'DeadlineExtended', turn, deadline, reason });
    }
    return null;
  }

  #abort(reason: AbortReason, forfeited: Seat[], resigned?: Seat[]): null {
    const { state, terms } = this.draft.match;
    this.draft.play(this.game.abort?.(state) ?? []);
    this.draft.add({ type: 'MatchAborted', reason, forfeited, ...(resigned && { resigned }), lobby: terms.lobby });
    return null;
  }

  #play(decision: Decision<Event>, first: TableEvent | null): Refusal | null {
    if (!decision.accepted) return decision;
    if (first) this.draft.add(first);
    this.draft.play(decision.events);
    return null;
  }

  #isPlayedInPerson(seat: Seat): boolean {
    const { terms, attendance } = this.draft.match;
    const { resigned, standIn } = itemAt(attendance, seat);
    return itemAt(terms.seats, seat).account !== null && !resigned && !standIn;
  }
}

const RESIGNED = refuse('RESIGNED', 'You have resigned from this match.');
