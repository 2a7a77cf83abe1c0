import { Injectable } from '@nestjs/common';
import { EventStore, Streams } from '@rollbook/event-store';
import { queueKind, type Queue, type QueueEvent } from './queue';
import { ticketKind, type Ticket, type TicketEvent } from './ticket';

@Injectable()
export class Queues extends Streams<Queue, QueueEvent> {
  constructor(store: EventStore) {
    super(store, queueKind);
  }
}

@Injectable()
export class Tickets extends Streams<Ticket, TicketEvent> {
  constructor(store: EventStore) {
    super(store, ticketKind);
  }
}
