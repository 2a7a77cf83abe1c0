import { Field, ID, Int, ObjectType, registerEnumType } from '@nestjs/graphql';
import { Access, connectionOf, DateTime, Json } from '@rollbook/api';
import type { Folded } from '@rollbook/event-store';
import { ClockModel } from '@rollbook/matches';
import type { Lobby } from './lobby';
import { AbandonPolicy } from './lobby-form';

export const LobbyStatusEnum = { OPEN: 'OPEN', PLAYING: 'PLAYING', CLOSED: 'CLOSED' } as const;
registerEnumType(LobbyStatusEnum, {
  name: 'LobbyStatus',
  description: 'What a lobby is doing.',
  valuesMap: {
    OPEN: { description: 'Players gather, for its first match or for a rematch.' },
    PLAYING: { description: 'Its match is being played.' },
    CLOSED: { description: 'It was left empty or idle.' },
  },
});

@ObjectType('Lobby', { description: 'Where players meet for a match, and again for a rematch.' })
@Access('anyone')
export class LobbyModel {
  readonly state: Lobby;

  constructor(private readonly folded: Folded<Lobby>) {
    this.state = folded.state;
  }

  @Field(() => ID, { description: 'Never changes.' })
  get id() {
    return this.folded.id;
  }

  @Field(() => Int, { description: 'Rises with each change, so that a client can tell the newer of two answers.' })
  get version() {
    return this.folded.version;
  }

  @Field(() => LobbyStatusEnum, { description: 'What it is doing.' })
  get status() {
    return this.state.status;
  }

  @Field(() => Boolean, { description: 'Whether joining needs a password.' })
  get private() {
    return this.state.settings.password !== null;
  }

  @Field(() => String, { description: 'The commitment of the next match.' })
  get commitment() {
    return this.state.commitment;
  }

  @Field(() => Int, { description: 'How many seats it has in all.' })
  get maxSeats() {
    return this.state.settings.maxSeats;
  }

  @Field(() => Int, { description: 'How many must be taken for a match. With teams, all.' })
  get minSeats() {
    return this.state.settings.minSeats;
  }

  @Field(() => [[Int]], { nullable: true, description: 'The seats of each side, if the game has partners.' })
  get teams() {
    return this.state.settings.teams;
  }

  @Field(() => Int, { description: 'Rises whenever players change seats or partners, after which none is ready.' })
  get seating() {
    return this.state.seating;
  }

  @Field(() => DateTime, { nullable: true, description: 'When the countdown ends, while it runs.' })
  get startsAt() {
    return this.state.startsAt;
  }

  @Field(() => DateTime, { description: 'When it was created.' })
  get openedAt() {
    return this.state.openedAt;
  }

  @Field(() => Json, { description: "The game's options, with their defaults." })
  get options() {
    return this.state.settings.options;
  }

  @Field(() => Int, { description: 'The length of a turn. With a clock, what each seat begins with.' })
  get turnSeconds() {
    return this.state.settings.turnSeconds ?? this.clock?.seconds;
  }

  @Field(() => ClockModel, { nullable: true, description: 'If each seat has a bank of time.' })
  get clock() {
    return this.state.settings.clock;
  }

  @Field(() => Boolean, { description: 'Whether its matches count for ratings, unless a bot is seated.' })
  get rated() {
    return this.state.settings.rated;
  }

  @Field(() => AbandonPolicy, { description: 'What happens when a seat misses two turns in a row.' })
  get onAbandon() {
    return this.state.settings.onAbandon;
  }
}

export const LobbyConnection = connectionOf(LobbyModel, 'Lobby');
