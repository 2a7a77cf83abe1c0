import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { found, refused, type Maybe, type Player } from '@rollbook/api';
import type { Game } from '@rollbook/engine';
import { EventStore, type Folded } from '@rollbook/event-store';
import { settingsOf } from '@rollbook/lobbies';
import { demandRoomForMatch, Games } from '@rollbook/matches';
import { Ratings } from '../ratings';
import { Matchmaker } from './matchmaker';
import type { OpenQueue } from './open-queue';
import { BOTS_AFTER_MS } from './pairing';
import { Tickets } from './streams';
import { ticketIdOf, type Ticket } from './ticket';

export type QueueAction =
  { readonly type: 'Join'; readonly seats: Maybe<number> } | { readonly type: 'Leave' | 'AcceptBots' };

export class ActInQueue extends Command<Folded<Ticket>> {
  constructor(
    readonly sender: Player,
    readonly game: string,
    readonly action: QueueAction,
  ) {
    super();
  }
}

@CommandHandler(ActInQueue)
export class ActInQueueHandler implements ICommandHandler<ActInQueue> {
  constructor(
    private readonly store: EventStore,
    private readonly matchmaker: Matchmaker,
    private readonly tickets: Tickets,
    private readonly ratings: Ratings,
    private readonly games: Games,
  ) {}

  async execute({ sender, game: id, action }: ActInQueue): Promise<Folded<Ticket>> {
    const { account } = sender;
    const game = this.games.named(id);
    const decide =
      action.type === 'Join'
        ? await this.#joining(game, account, action.seats)
        : (queue: OpenQueue) => (action.type === 'Leave' ? leave(queue, account) : this.#acceptBots(queue, account));
    const versions = await this.matchmaker.attend(sender, game.id, action, async (queue) => {
      // The answer is the ticket as this command left it, even if it changed nothing.
      await queue.ticket(account);
      await decide(queue);
    });
    return this.tickets.after(versions, ticketIdOf(game.id, account));
  }

  /** Reading a rating may wait for its projection, so it is done before the queue's turn is taken. */
  async #joining(game: Game, account: string, wanted: Maybe<number>) {
    const seats = settingsOf(game, { seats: wanted ?? Math.max(2, game.seats.min), rated: true }).maxSeats;
    const rating = await this.ratings.points(account, game.id);
    return async (queue: OpenQueue) => {
      const waiting = queue.seeker(account);
      if (waiting?.seats === seats) return;
      await demandRoomForMatch(this.store.sql, account);
      if (waiting) await leave(queue, account);
      await queue.add({ account, rating, seats });
    };
  }

  async #acceptBots(queue: OpenQueue, account: string): Promise<void> {
    const seeker = queue.seeker(account);
    if (!seeker) throw refused('NOT_WAITING', 'You are not in this queue.');
    if (queue.unit.now < seeker.since + BOTS_AFTER_MS) {
      throw refused('BOTS_NOT_OFFERED', `Bots are offered after ${BOTS_AFTER_MS / 1000} seconds of waiting.`);
    }
    await this.matchmaker.seat(queue, [seeker]);
  }
}

/** Whoever was matched a moment before learns so from the answer. */
async function leave(queue: OpenQueue, account: string): Promise<void> {
  const { status } = found((await queue.ticket(account)).state, 'ticket');
  if (status === 'WAITING') await queue.remove(account, { type: 'TicketLapsed', status: 'CANCELLED' });
}
