import type { OpenStream, Unit } from '@rollbook/event-store';
import { EMPTY_QUEUE, type Queue, type QueueEvent, type Seeker, type Wish } from './queue';
import type { Tickets } from './streams';
import { ticketIdOf, type Ticket, type TicketEvent } from './ticket';

type OpenTicket = OpenStream<Ticket, TicketEvent>;

/** A queue in one command. It keeps the queue and its players' tickets in step. */
export class OpenQueue {
  readonly #tickets = new Map<string, OpenTicket>();

  constructor(
    readonly unit: Unit,
    readonly stream: OpenStream<Queue, QueueEvent>,
    private readonly tickets: Tickets,
  ) {}

  get game(): string {
    return this.stream.id;
  }

  get state(): Queue {
    return this.stream.state ?? EMPTY_QUEUE;
  }

  seeker(account: string): Seeker | undefined {
    return this.state.seekers.find((seeker) => seeker.account === account);
  }

  async ticket(account: string): Promise<OpenTicket> {
    const ticket = this.#tickets.get(account) ?? (await this.unit.open(this.tickets, ticketIdOf(this.game, account)));
    this.#tickets.set(account, ticket);
    return ticket;
  }

  async add(wish: Wish): Promise<void> {
    this.stream.add({ type: 'QueueJoined', ...wish });
    (await this.ticket(wish.account)).add({ type: 'TicketTaken', game: this.game, seats: wish.seats });
  }

  async cancel(account: string): Promise<void> {
    if (this.seeker(account)) await this.remove(account, { type: 'TicketLapsed', status: 'CANCELLED' });
  }

  async remove(account: string, why: Extract<TicketEvent, { type: 'TicketMatched' | 'TicketLapsed' }>): Promise<void> {
    this.stream.add({ type: 'QueueLeft', account });
    (await this.ticket(account)).add(why);
  }
}
