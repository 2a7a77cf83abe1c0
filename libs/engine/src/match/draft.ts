import type { GameOf, Tagged } from '../game/game';
import type { Cause } from './commands';
import type { MatchEvent } from './events';
import { evolveMatch, type Entry, type Match } from './match';

/** A match after some accepted commands, with the entries that they add to its log. */
export interface Step<State = unknown, Event extends Tagged = Tagged> {
  readonly accepted: true;
  readonly match: Match<State>;
  readonly entries: readonly Entry<Event>[];
}

/** Gathers one command's events, and keeps the match as it stands after them. */
export class Draft<State, Event extends Tagged> {
  readonly #game: GameOf<State, Event>;
  readonly #cause: () => Cause;
  readonly #at: number;
  readonly #entries: Entry<Event>[] = [];
  #match: Match<State> | null;

  /** `cause` is asked with the first event, by when the game has decided. */
  constructor(game: GameOf<State, Event>, match: Match<State> | null, cause: () => Cause, at: number) {
    this.#game = game;
    this.#match = match;
    this.#cause = cause;
    this.#at = at;
  }

  get match(): Match<State> {
    if (!this.#match) throw new Error('The match has not started.');
    return this.#match;
  }

  add(event: MatchEvent<Event>): void {
    const version = (this.#match?.version ?? 0) + 1;
    const entry = { version, at: this.#at, event, cause: this.#entries.length === 0 ? this.#cause() : null };
    this.#match = evolveMatch(this.#game, this.#match, entry);
    this.#entries.push(entry);
  }

  /** An event that breaks its own schema could never be corrected once stored, so it fails the command instead. */
  play(events: readonly Event[]): void {
    for (const event of events) this.add({ type: 'Played', event: this.#game.schemas.event.parse(event) });
  }

  finish(): Step<State, Event> {
    return { accepted: true, match: this.match, entries: this.#entries };
  }
}
