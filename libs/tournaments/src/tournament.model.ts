import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { Access, connectionOf, DateTime, Json, type Caller } from '@rollbook/api';
import type { Folded } from '@rollbook/event-store';
import { ClockModel } from '@rollbook/matches';
import { EndReasonEnum, FormatEnum, StatusEnum } from './enums';
import { PlacingModel } from './placing.model';
import { podiumOf } from './rules/decide';
import { standingOf, standingsOf, type Standing } from './rules/standings';
import { fewestPlayers, playerIn, timeUpAt, type Tournament } from './rules/tournament';

/** Whether the players are hidden is settled when it is made, so that its fields are the same for all who watch it. */
@ObjectType('Tournament', { description: 'An arena or a Swiss, of one game.' })
@Access('anyone')
export class TournamentModel {
  readonly state: Tournament;

  /** The token is looked at only for a private tournament. */
  static for(request: { readonly caller: Caller | null }, folded: Folded<Tournament>): TournamentModel {
    const { state } = folded;
    if (state.settings.password === null) return new TournamentModel(folded, false);
    const { caller } = request;
    return new TournamentModel(
      folded,
      !(caller && (caller.admin || caller.id === state.host || playerIn(state, caller.id))),
    );
  }

  constructor(
    readonly folded: Folded<Tournament>,
    private readonly hidden: boolean,
  ) {
    this.state = folded.state;
  }

  get shownStandings(): readonly Standing[] {
    return this.hidden ? [] : standingsOf(this.state);
  }

  placingOf(account: string): PlacingModel | null {
    const standing = this.hidden ? undefined : standingOf(this.state, account);
    return standing ? new PlacingModel(this.folded, standing) : null;
  }

  @Field(() => ID, { description: 'Never changes.' })
  get id() {
    return this.folded.id;
  }

  @Field(() => Int, { description: 'Rises with each change, so that a client can tell the newer of two answers.' })
  get version() {
    return this.folded.version;
  }

  @Field(() => StatusEnum, { description: 'Where it stands.' })
  get status() {
    return this.state.status;
  }

  @Field(() => EndReasonEnum, { nullable: true, description: 'Why it was finished or cancelled.' })
  get endReason() {
    return this.state.endReason;
  }

  @Field(() => Boolean, { description: 'Whether its game is not served, or fails to start. It tries for 10 minutes.' })
  get stalled() {
    return this.state.stall !== null;
  }

  @Field(() => FormatEnum, { description: 'How it pairs and scores.' })
  get format() {
    return this.state.settings.format;
  }

  @Field(() => DateTime, { description: 'When it starts, or was to.' })
  get startsAt() {
    return this.state.settings.startsAt;
  }

  @Field(() => DateTime, { nullable: true, description: "When it ended, or else when an arena's time is up." })
  get endsAt() {
    const { endedAt } = this.state;
    const timeUp = timeUpAt(this.state);
    return endedAt === null ? timeUp : Math.min(endedAt, timeUp ?? endedAt);
  }

  @Field(() => Int, { nullable: true, description: 'The length of an arena.' })
  get minutes() {
    return this.format === 'ARENA' ? this.state.settings.length : null;
  }

  @Field(() => Int, { nullable: true, description: 'The length of a Swiss.' })
  get rounds() {
    return this.format === 'SWISS' ? this.state.settings.length : null;
  }

  @Field(() => Int, { nullable: true, description: 'In a Swiss, the round that was paired last; 0 before the first.' })
  get round() {
    return this.format === 'SWISS' ? this.state.round : null;
  }

  @Field(() => Int, { description: 'At each table.' })
  get seats() {
    return this.state.settings.seats;
  }

  @Field(() => Json, { description: "The game's options, with their defaults." })
  get options() {
    return this.state.settings.options;
  }

  @Field(() => Int, { nullable: true, description: 'The length of a turn; null with a clock.' })
  get turnSeconds() {
    return this.state.settings.turnSeconds;
  }

  @Field(() => ClockModel, { nullable: true, description: 'If each seat has a bank of time.' })
  get clock() {
    return this.state.settings.clock;
  }

  @Field(() => Boolean, { description: 'Whether its matches count for ratings.' })
  get rated() {
    return this.state.settings.rated;
  }

  @Field(() => Boolean, { description: 'Whether joining needs a password.' })
  get private() {
    return this.state.settings.password !== null;
  }

  @Field(() => Boolean, {
    description:
      'Whether it is private, and the caller neither its host, one of its players nor an admin. It then lists nobody.',
  })
  get playersHidden() {
    return this.hidden;
  }

  @Field(() => Int, { description: 'With those who have withdrawn since it started.' })
  get playerCount() {
    return this.state.players.length;
  }

  @Field(() => Int, { description: 'With fewer at its start, it is cancelled.' })
  get minPlayers() {
    return fewestPlayers(this.state.settings);
  }

  @Field(() => Int, { description: 'How many of its matches are in play.' })
  get tableCount() {
    return this.state.tables.length;
  }

  @Field(() => [PlacingModel], { description: 'The first three, once it has finished.' })
  get podium() {
    const shown = this.status === 'FINISHED' && !this.hidden;
    return shown ? podiumOf(this.state).map((standing) => new PlacingModel(this.folded, standing)) : [];
  }
}

export const TournamentConnection = connectionOf(TournamentModel, 'Tournament');
