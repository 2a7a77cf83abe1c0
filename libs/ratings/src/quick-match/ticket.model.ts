import { Field, Int, ObjectType, registerEnumType } from '@nestjs/graphql';
import { Access, DateTime } from '@rollbook/api';
import type { Folded } from '@rollbook/event-store';
import type { Ticket } from './ticket';

const TicketStatus = { WAITING: 'WAITING', MATCHED: 'MATCHED', CANCELLED: 'CANCELLED', EXPIRED: 'EXPIRED' } as const;
registerEnumType(TicketStatus, {
  name: 'QuickMatchStatus',
  description: 'How a wait for a quick match stands.',
  valuesMap: {
    WAITING: { description: 'The player is in the queue.' },
    MATCHED: { description: 'The match has started.' },
    CANCELLED: { description: 'The player left the queue, or may no longer start a match.' },
    EXPIRED: { description: 'The player was away for 5 minutes, or nobody came in 30.' },
  },
});

@ObjectType('QuickMatch', { description: "The caller's latest wait in one game's queue." })
@Access('player')
export class TicketModel {
  @Field(() => Int, { description: 'Rises with each change, so that a client can tell the newer of two answers.' })
  readonly version: number;

  @Field(() => TicketStatus, { description: 'How it stands.' })
  readonly status: Ticket['status'];

  @Field(() => Int, { description: 'The size of the table.' })
  readonly seats: number;

  @Field(() => DateTime, { description: 'When the wait began.' })
  readonly since: number;

  @Field(() => Boolean, { description: 'Whether acceptBots would start a match now.' })
  readonly botsOffered: boolean;

  readonly ticket: Ticket;

  constructor({ version, state }: Folded<Ticket>) {
    this.version = version;
    this.status = state.status;
    this.seats = state.seats;
    this.since = state.since;
    this.botsOffered = state.botsOffered;
    this.ticket = state;
  }
}
