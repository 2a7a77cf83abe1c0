import { eventIn, type StoredEvent } from '@rollbook/event-store';
import { turnChangeOf, type TurnChange } from '@rollbook/matches';
import { resultsIn, shownOutcome, tableEventSchema, type Seat, type Terms } from 'rollbook/engine';
import { MAIL_AFTER_MS, type Changes } from '../changes';

/** Time is nearly up when this share of it is left. */
const LOW_SHARE = 1 / 5;
const SHORTEST_MAILED_TURN_MS = 3_600_000;

interface Person {
  readonly seat: Seat;
  readonly account: string;
  /** As it was last set: from when, and until when. */
  time: { readonly from: number; readonly until: number } | null;
}

/** What the events of one match of several seats mean to its players. */
export class MatchNews {
  readonly #people: Person[];
  #turn = 0;
  #awaited: readonly Seat[] = [];
  /** The first position of the command that started the match. */
  #start = 0;

  constructor(
    private readonly terms: Terms,
    private readonly changes: Changes,
  ) {
    this.#people = terms.seats.flatMap(({ account }, seat) => (account === null ? [] : { seat, account, time: null }));
  }

  /** Learns the turn and its deadlines from an event, and tells nobody. */
  recall(stored: StoredEvent): TurnChange | null {
    const change = turnChangeOf(stored);
    if (!change) return null;
    this.#turn = change.began ?? this.#turn;
    this.#awaited = change.awaited ?? this.#awaited;
    for (const person of this.#people) {
      const until = change.deadlineOf(person.seat);
      if (until !== null) person.time = { from: stored.at, until };
    }
    return change;
  }

  take(stored: StoredEvent): void {
    const { type, account, at } = stored;
    if (type === 'MatchStarted') this.#started(stored);
    // Whoever starts a match does not choose who moves first, so that is news to it too.
    const actor = stored.commitFirst === this.#start ? null : account;
    if (actor !== null) this.#see(actor, at);
    if (type === 'TurnTimedOut') for (const person of this.#people) this.#remove(person, 'YOUR_TURN');
    const change = this.recall(stored);
    if (change) for (const person of this.#people) this.#noteTurn(person, change, stored, person.account === actor);
    if (type === 'MatchEnded' || type === 'MatchAborted') this.#ended(stored);
  }

  /** A player who was awaited before another's move began a new turn, and still is, is not told again. */
  #noteTurn(person: Person, change: TurnChange, { position, at }: StoredEvent, isOwnDoing: boolean): void {
    const isAwaited = this.#awaited.includes(person.seat);
    if (!isAwaited || (isOwnDoing && change.began !== null)) this.#remove(person, 'YOUR_TURN');
    if (!isAwaited) return;
    const { id, game, turnSeconds } = this.terms;
    const { account, time } = person;
    const length = time ? time.until - time.from : Infinity;
    const isLong = (turnSeconds === null ? length : turnSeconds * 1000) >= SHORTEST_MAILED_TURN_MS;
    this.changes.add({
      account,
      kind: 'YOUR_TURN',
      subject: id,
      position,
      game,
      detail: String(this.#turn),
      at: isOwnDoing || change.awaited === null ? null : at,
      warn_at: time && Math.round(time.until - length * LOW_SHARE),
      mail_at: isLong ? at + MAIL_AFTER_MS : null,
    });
  }

  #see(account: string, at: number): void {
    const { id, tournament } = this.terms;
    this.changes.see({ account, subject: id }, at);
    if (tournament !== undefined) this.changes.see({ account, subject: tournament }, at);
  }

  #started(stored: StoredEvent): void {
    this.#start = stored.commitFirst;
    for (const person of this.#people) this.#tell(person, 'MATCH_STARTED', stored);
  }

  #ended(stored: StoredEvent): void {
    const { terms } = this;
    const event = eventIn(stored, tableEventSchema);
    const results =
      event.type === 'MatchEnded'
        ? resultsIn({
            terms,
            outcome: shownOutcome(event, event.forfeited, terms.seats.length),
            forfeited: event.forfeited,
          })
        : [];
    for (const person of this.#people) {
      this.#remove(person, 'MATCH_STARTED');
      this.#tell(person, 'MATCH_ENDED', stored, results[person.seat]?.result);
    }
  }

  #tell({ account }: Person, kind: 'MATCH_STARTED' | 'MATCH_ENDED', stored: StoredEvent, detail?: string): void {
    if (account === stored.account) return;
    const { id: subject, game } = this.terms;
    this.changes.tell({ account, kind, subject, game, detail, position: stored.position, at: stored.at });
  }

  #remove({ account }: Person, kind: 'YOUR_TURN' | 'MATCH_STARTED'): void {
    this.changes.remove({ account, kind, subject: this.terms.id });
  }
}
