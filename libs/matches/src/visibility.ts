import { Injectable } from '@nestjs/common';
import { Profiles } from '@rollbook/accounts';
import { forbidden, found, type ApiRequest, type Caller } from '@rollbook/api';
import { itemAt, redactEvent, shownOutcome } from 'rollbook/engine';
import type { Entry, Match, SeatNames, Terms, Viewer } from 'rollbook/engine';
import { Clock } from '@rollbook/event-store';
import { mapNow } from '@rollbook/guard';
import { Games } from './games';
import { Matches } from './matches';
import { RecentSteps } from './recent-steps';
import { SeenEvent } from './seen-event';
import { SeenMatch, type MatchSummary } from './seen-match';
import { dayOf } from './solo/day';

/** Null leaves the seats named after their accounts. */
type Namer = (match: Match) => Promise<SeatNames | null>;

const isAtHand = <Value>(value: Value | Promise<Value>): value is Value => !(value instanceof Promise);

/** Decides who sees a match, and as whom. Every route to a match goes through here. */
@Injectable()
export class Visibility {
  readonly #namers = new Map<string, Namer>();

  constructor(
    private readonly games: Games,
    private readonly matches: Matches,
    private readonly profiles: Profiles,
    private readonly steps: RecentSteps,
    private readonly clock: Clock,
  ) {}

  /** Null for a caller who may not see the match at all. An admin is a spectator. */
  viewerOf(terms: Terms, caller: Caller | null): Viewer | null {
    const seat = terms.seats.findIndex(({ account }) => account !== null && account === caller?.id);
    if (seat >= 0) return seat;
    return this.isSealed(terms) || (terms.private && !caller?.admin) ? null : 'spectator';
  }

  /**
   * Whether it is a daily challenge whose day is not over. All its players get the same dice, so others may not see it
   * yet.
   */
  isSealed({ daily }: Terms): boolean {
    return daily !== null && daily >= dayOf(this.clock.now());
  }

  /** Whether the secret and the record may be handed out. */
  isOpen({ status, terms }: Pick<Match, 'status' | 'terms'>): boolean {
    return status !== 'ACTIVE' && !this.isSealed(terms);
  }

  of(match: Match, caller: Caller | null): SeenMatch {
    return this.as(match, this.#demandViewer(match.terms, caller));
  }

  as(match: Match, viewer: Viewer): SeenMatch {
    const { terms, status, outcome, abortReason, forfeited, startedAt } = match;
    const endedAt = status === 'ACTIVE' ? null : match.updatedAt;
    return new SeenMatch(
      this.games,
      { terms, status, outcome, abortReason, forfeited, startedAt, endedAt },
      viewer,
      match,
      this.steps.thatLedTo(match)?.seen.get(viewer)?.view,
    );
  }

  /** A match from a list. It is loaded only if a field needs its state, which may then be newer than the summary. */
  ofSummary(summary: MatchSummary, { caller, pace }: ApiRequest): SeenMatch {
    const fold = async () => found(await this.matches.load(summary.terms.id, pace), 'match').state;
    const outcome = summary.outcome && shownOutcome(summary.outcome, summary.forfeited, summary.terms.seats.length);
    return new SeenMatch(this.games, { ...summary, outcome }, this.#demandViewer(summary.terms, caller), fold);
  }

  async find(id: string, caller: Caller | null): Promise<SeenMatch | null> {
    const match = await this.matches.load(id);
    return match && this.of(match.state, caller);
  }

  /** It calls the game, unless this node has just made the view. */
  viewOf(match: Match, viewer: Viewer): unknown {
    return this.steps.thatLedTo(match)?.seen.get(viewer)?.view ?? this.games.of(match).view(match.state, viewer);
  }

  events(match: Match, entries: readonly Entry[], viewer: Viewer): SeenEvent[] {
    const game = this.matches.gameOf(match);
    let names: Promise<SeatNames> | undefined;
    const namesOnce = () => (names ??= this.namesIn(match));
    const open = this.isOpen(match);
    const step = this.steps.thatLedTo(match);
    const seen =
      (step?.entries === entries && step.seen.get(viewer)?.events) ||
      mapNow(entries, ({ event }) => redactEvent(game, event, viewer));
    return entries.map((entry, index) => new SeenEvent(game, entry, itemAt(seen, index), viewer, open, namesOnce));
  }

  /** Lets a feature give a game's seats other names than those of their accounts. */
  nameSeatsOf(game: string, namer: Namer): void {
    this.#namers.set(game, namer);
  }

  async namesIn(match: Match): Promise<SeatNames> {
    return (await this.peopleIn(match)).nameOf;
  }

  /** The account of each seat, and what its game calls it. */
  async peopleIn(match: Match) {
    const known = match.terms.seats.map(({ account }) => this.profiles.known(account));
    const accounts = known.every(isAtHand) ? known : await Promise.all(known.map(async (profile) => profile));
    const namer = this.#namers.get(match.terms.game);
    const nameOf: SeatNames = (namer && (await namer(match))) ?? ((seat) => accounts[seat]?.name ?? `Bot ${seat + 1}`);
    return { accounts, nameOf };
  }

  #demandViewer(terms: Terms, caller: Caller | null): Viewer {
    const viewer = this.viewerOf(terms, caller);
    if (viewer !== null) return viewer;
    throw forbidden(terms.private ? 'This match is private.' : 'A daily challenge stays hidden until its day is over.');
  }
}
