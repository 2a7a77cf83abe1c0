import { refuse, type Refusal } from '../decision';
import type { GameOf, Moment, Tagged } from '../game/game';
import { itemAt } from '../lists';
import type { Seat } from '../viewer';
import { emptyAt, flagsDue } from './clock';
import type { MatchCommand } from './commands';
import type { Draft } from './draft';
import { abort, forfeitedSeats } from './ending';
import { isPlayedInPerson, seatsOf } from './match';
import { tableRulesOf } from './table-rules';

const MISSED_TURNS_TO_ABANDON = 2;

/** What happens when time runs out, and how it is added. */
export class TimeLimits<State, Event extends Tagged> {
  constructor(
    private readonly game: GameOf<State, Event>,
    private readonly draft: Draft<State, Event>,
    private readonly moment: Moment,
  ) {}

  timeOut(turn: number): void {
    const { clock, pause } = this.draft.match;
    const { now } = this.moment;
    if (pause && now >= (pause.until ?? Infinity)) this.draft.add({ type: 'MatchResumed', seat: null });
    if (turn !== clock.turn || clock.deadline === null || now < clock.deadline) return;
    const flags = flagsDue(clock, now);
    if (flags.length > 0) this.flag(flags);
    else this.#endTurn();
  }

  /** The seats forfeit, and the game sees them resign. */
  flag(seats: readonly Seat[]): void {
    const { game, draft } = this;
    if (this.#abortsForNoShows(seats)) return;
    for (const seat of seats) {
      draft.add({ type: 'FlagFell', seat });
      const { state } = draft.match;
      const decision = game.outcome(state) ? null : game.resign?.(state, { seat, ...this.moment });
      if (decision?.accepted) draft.play(decision.events);
    }
  }

  /** Every bank that runs gains as much as the deadline. */
  extend({ turn, deadline, reason }: Extract<MatchCommand, { type: 'ExtendDeadline' }>): Refusal | null {
    const { clock, terms } = this.draft.match;
    if (clock.deadline === null) return refuse('NO_CLOCK', 'No clock is running in this match.');
    if (turn !== clock.turn || deadline <= clock.deadline) return null;
    const added = deadline - clock.deadline;
    if (terms.clock && deadline <= this.moment.now) return null;
    const banks = clock.banks.map((bank) => {
      const empty = emptyAt(bank);
      return empty === null ? bank.left : empty + added - this.moment.now;
    });
    const limit = clock.limit === null ? {} : { limit: clock.limit + added };
    this.draft.add({ type: 'DeadlineExtended', turn, deadline, reason, ...(terms.clock && { banks, ...limit }) });
    return null;
  }

  #endTurn(): void {
    const { draft } = this;
    const { clock, waiting, terms, state } = draft.match;
    // A timeout under a game's own short limit, such as a chance to react, does not count as a missed turn.
    const isShort = terms.clock !== undefined || (this.game.timeLimit?.(state) ?? Infinity) < (terms.turnSeconds ?? 0);
    const awaited = isShort ? [] : waiting.toAct;
    const missed = awaited.filter((seat) => isPlayedInPerson(draft.match, seat) && !clock.acted.includes(seat));
    draft.add({ type: 'TurnTimedOut', turn: clock.turn, seats: waiting.toAct, missed });
    if (this.#abortsForNoShows(missed)) return;
    if (terms.tournament !== undefined) this.flag(this.#neverMoved(missed));

    const { attendance } = draft.match;
    const abandoned = missed.filter((seat) => itemAt(attendance, seat).missedTurns >= MISSED_TURNS_TO_ABANDON);
    if (abandoned.length > 0 && terms.onAbandon === 'ABORT') {
      abort(this.game, draft, 'ABANDONED', [...new Set([...forfeitedSeats(draft.match), ...abandoned])]);
    } else for (const seat of abandoned) draft.add({ type: 'BotStoodIn', seat });
  }

  /** A tournament needs a result, so there a player who never moves loses instead. */
  #abortsForNoShows(late: readonly Seat[]): boolean {
    const { match } = this.draft;
    const { terms, attendance } = match;
    const noShows = this.#neverMoved(late);
    if (noShows.length === 0 || !terms.rated || terms.tournament !== undefined) return false;
    if (!tableRulesOf(terms).abortsNoShows) return false;
    const resigned = seatsOf(match).filter((seat) => itemAt(attendance, seat).resigned);
    abort(this.game, this.draft, 'NO_SHOW', [...resigned, ...noShows], resigned);
    return true;
  }

  #neverMoved(seats: readonly Seat[]): Seat[] {
    return seats.filter((seat) => !itemAt(this.draft.match.attendance, seat).moved);
  }
}
