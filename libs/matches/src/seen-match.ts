import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { Access, ApiError, connectionOf, DateTime, found, Json } from '@rollbook/api';
import { GameFault, legalActionsOf, seatOf, suggestAction } from 'rollbook/engine';
import type { Game, Match, Seat, Tagged, Viewer } from 'rollbook/engine';
import { searchesInPool, searchInPool } from '@rollbook/folders';
import { runSoon } from '@rollbook/guard';
import type { Pin } from './builds/builds';
import type { Games } from './games';
import { AbortReasonEnum, GameModel, MatchStatusEnum, OutcomeModel, SeatModel } from './models';
import { OfferKindEnum, OfferModel, PauseModel } from './offer.models';
import { legalOffersOf, listedSeats, seatState } from './seats';
import { ClockModel } from './time-control';
import { isGamesFailure } from './unreadable';

/** What a list knows of a match without folding it. */
export type MatchSummary = Pick<Match, 'terms' | 'status' | 'outcome' | 'abortReason' | 'forfeited' | 'startedAt'> & {
  endedAt: number | null;
};

@ObjectType('Match', { description: 'A match as the caller may see it: from its seat, or as a spectator.' })
@Access('anyone')
export class SeenMatch {
  #source: Match | Promise<Match> | (() => Promise<Match>);
  readonly #listed: boolean;
  #view: unknown;

  /** A match from a list is folded only if a field needs it. `view` is given when it is known already. */
  constructor(
    private readonly games: Games,
    readonly summary: MatchSummary,
    readonly viewer: Viewer,
    source: Match | (() => Promise<Match>),
    view?: unknown,
  ) {
    this.#source = source;
    this.#listed = typeof source === 'function';
    this.#view = view;
  }

  /** Reads the folded match, without a promise when it is at hand. Throws for one that its game cannot read. */
  read<Value>(reader: (match: Match, game: Game) => Value): Value | Promise<Awaited<Value>> {
    return this.#folded((match) => reader(match, this.games.of(match)));
  }

  /** For a field that cannot be null. In a list, a game's failure gives `blank`, or it would fail the whole list. */
  readOr<Value>(blank: Value, reader: (match: Match, game: Game) => Value | Promise<Value>): Value | Promise<Value> {
    if (!this.#listed) return this.read(reader);
    return Promise.resolve(this.read(reader)).catch((error: unknown) => {
      if (isGamesFailure(error)) return blank;
      throw error;
    });
  }

  /** The view, which is made once however many fields and spectators use it. */
  viewOr(blank: unknown): unknown {
    return this.readOr(blank, (match, game) => this.#viewOf(match, game));
  }

  #viewOf({ state }: Match, game: Game): unknown {
    return (this.#view ??= runSoon(game, () => game.view(state, this.viewer)));
  }

  async #problem(): Promise<string | null> {
    try {
      await this.read((match, game) => this.#viewOf(match, game));
      return null;
    } catch (error) {
      if (!isGamesFailure(error)) throw error;
      return error instanceof GameFault ? error.publicMessage : error.message;
    }
  }

  /**
   * Like `read`, for what the engine keeps itself, such as the turn. It works even when the game cannot read the match.
   */
  #folded<Value>(reader: (match: Match) => Value): Value | Promise<Awaited<Value>> {
    if (typeof this.#source === 'function') this.#source = this.#source();
    const source = this.#source;
    return 'terms' in source ? reader(source) : source.then((match) => Promise.resolve(reader(match)));
  }

  @Field(() => ID, { description: 'Never changes.' })
  get id() {
    return this.summary.terms.id;
  }

  @Field(() => GameModel, { description: 'What is played.' })
  get game() {
    const { game: id } = this.summary.terms;
    const modelOf = (rules: Game | ApiError | undefined) =>
      new GameModel(id, rules instanceof ApiError ? this.games.find(id) : rules);
    const source = this.#source;
    if ('terms' in source) return modelOf(this.games.codeOf(source).rules);
    // A list loads a build only for a game that this node was not given.
    if (this.games.find(id)) return modelOf(this.games.find(id));
    return this.pin().then(async (pin) => modelOf(await this.games.builds.load(pin)));
  }

  async pin(): Promise<Pin> {
    const source = this.#source;
    return 'terms' in source ? this.games.codeOf(source) : found(await this.games.builds.pinOf(this.id), 'match');
  }

  @Field(() => String, {
    description:
      'The hash of the rules on which it runs. Empty for a match from before builds whose game is not loaded.',
  })
  get build() {
    return this.pin().then(({ hash }) => hash ?? '');
  }

  @Field(() => Json, { description: "The game's options." })
  get options() {
    return this.summary.terms.options;
  }

  @Field(() => MatchStatusEnum, { description: 'How far it has got.' })
  get status() {
    return this.summary.status;
  }

  @Field(() => OutcomeModel, { nullable: true, description: 'Once it has finished.' })
  get outcome() {
    return this.summary.outcome;
  }

  @Field(() => AbortReasonEnum, { nullable: true, description: 'Once it has been aborted.' })
  get abortReason() {
    return this.summary.abortReason;
  }

  @Field(() => DateTime, { description: 'When it started.' })
  get startedAt() {
    return this.summary.startedAt;
  }

  @Field(() => DateTime, { nullable: true, description: 'When it finished or was aborted.' })
  get endedAt() {
    return this.summary.endedAt;
  }

  @Field(() => Boolean, { description: 'Whether only its players and admins may see it.' })
  get private() {
    return this.summary.terms.private;
  }

  @Field(() => Boolean, { description: 'Whether it counts for ratings.' })
  get rated() {
    return this.summary.terms.rated;
  }

  @Field(() => String, { nullable: true, description: 'For a daily challenge: its day in UTC, as YYYY-MM-DD.' })
  get daily() {
    return this.summary.terms.daily;
  }

  @Field(() => Int, { nullable: true, description: 'The length of a turn; null with a clock, or with no limit.' })
  get turnSeconds() {
    return this.summary.terms.turnSeconds;
  }

  @Field(() => ClockModel, { nullable: true, description: 'If each seat has a bank of time.' })
  get clock() {
    return this.summary.terms.clock;
  }

  @Field(() => String, { description: 'SHA-256 of the 32 bytes of the secret, in hex.' })
  get commitment() {
    return this.summary.terms.commitment;
  }

  @Field(() => Int, { nullable: true, description: "The caller's seat." })
  get seat() {
    return seatOf(this.viewer);
  }

  @Field(() => [SeatModel], { description: 'Who plays.' })
  get seats() {
    const { clock } = this.summary.terms;
    const state = (seat: Seat, field: keyof ReturnType<typeof seatState>) =>
      this.#folded((match) => seatState(match, seat)[field]);
    let known: readonly Seat[] | Promise<readonly Seat[]> | undefined;
    const eliminated = () =>
      (known ??= this.readOr([], ({ state }, game) =>
        game.eliminated ? runSoon(game, () => game.eliminated?.(state) ?? []) : [],
      ));
    return listedSeats(this.summary).map((seat) => ({
      get eliminated() {
        return Promise.resolve(eliminated()).then((seats) => seats.includes(seat.index));
      },
      get standIn() {
        return state(seat.index, 'standIn');
      },
      get resigned() {
        return state(seat.index, 'resigned');
      },
      get outOfTime() {
        return state(seat.index, 'outOfTime');
      },
      get millisecondsLeft() {
        return clock && state(seat.index, 'millisecondsLeft');
      },
      get runsOutAt() {
        return clock && state(seat.index, 'runsOutAt');
      },
      ...seat,
    }));
  }

  @Field(() => Int, { description: 'The number of events so far; the first has version 1.' })
  get version() {
    return this.#folded(({ version }) => version);
  }

  @Field(() => [Int], { description: 'The seats that may act now.' })
  get toAct() {
    return this.#folded(({ waiting }) => waiting.toAct);
  }

  @Field(() => DateTime, { nullable: true, description: 'When the turn times out, or the first bank is empty.' })
  get deadline() {
    return this.#folded(({ clock }) => clock.deadline);
  }

  @Field(() => OfferModel, { nullable: true, description: 'While one is open.' })
  get offer() {
    return this.#folded(({ offer }) => offer);
  }

  @Field(() => PauseModel, { nullable: true, description: 'While it is paused.' })
  get pause() {
    return this.status === 'ACTIVE' ? this.#folded(({ pause }) => pause) : null;
  }

  @Field(() => [OfferKindEnum], { description: 'What the caller can pass to makeOffer now.' })
  get legalOffers() {
    const seat = seatOf(this.viewer);
    if (seat === null || this.status !== 'ACTIVE' || this.summary.terms.seats.length === 1) return [];
    return this.readOr([], (match, game) => runSoon(game, () => legalOffersOf(this.games, game, match, seat)));
  }

  @Field(() => String, {
    nullable: true,
    description: 'Why its game cannot show it, if so. In a list, its view, text, actions and events are then empty.',
  })
  get problem() {
    return this.#problem();
  }

  @Field(() => Json, { description: "What the caller may see, in the game's own form." })
  get view() {
    return this.viewOr({});
  }

  @Field(() => [Json], { description: 'What the caller can pass to act now; never resignation.' })
  get legalActions() {
    return this.readOr([], (match, game) => runSoon(game, () => legalActionsOf(game, match, this.viewer)));
  }

  @Field(() => Json, {
    nullable: true,
    description: "What the game's bot would play from the caller's seat. Null in rated matches and daily challenges.",
  })
  get suggestedAction() {
    const seat = seatOf(this.viewer);
    if (seat === null || this.rated || this.daily !== null) return null;
    return this.read((match, game) =>
      match.waiting.toAct.includes(seat) && !match.attendance[seat]?.resigned ? hintFor(game, match, seat) : null,
    );
  }
}

function hintFor(game: Game, match: Match, seat: Seat): Promise<Tagged> {
  if (!searchesInPool(game)) return runSoon(game, () => suggestAction(game, match, seat));
  const hint = searchInPool(game, match, seat, 'HINT');
  if (!hint) throw new ApiError('UNAVAILABLE', 'Too many hints are being worked out. Ask again in a moment.');
  return hint;
}

export const MatchConnection = connectionOf(SeenMatch, 'Match');
