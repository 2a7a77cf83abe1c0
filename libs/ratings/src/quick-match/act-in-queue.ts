import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { found, refused, type Maybe, type Player } from '@rollbook/api';
import { seatOfAccount, type Game } from 'rollbook/engine';
import { EventStore, type Folded } from '@rollbook/event-store';
import { demandNoRecentNoShows, settingsOf } from '@rollbook/lobbies';
import { Games, MATCH_CAP, Matches, Quotas } from '@rollbook/matches';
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
    private readonly matches: Matches,
    private readonly quotas: Quotas,
  ) {}

  async execute({ sender, game: id, action }: ActInQueue): Promise<Folded<Ticket>> {
    const { account } = sender;
    const game = this.games.named(id);
    const decide =
      action.type === 'Join'
        ? await this.#joining(game, account, action.seats)
        : (queue: OpenQueue) => (action.type === 'Leave' ? leave(queue, account) : this.#acceptBots(queue, account));
    const versions = await this.matchmaker.execute(sender, game.id, action, async (queue) => {
      // The answer is the ticket as this command left it, even if it changed nothing.
      await queue.ticket(account);
      await decide(queue);
    });
    return this.tickets.after(versions, ticketIdOf(game.id, account));
  }

  /** Reading a rating may wait for its projection, so it is done before the queue is locked. */
  async #joining(game: Game, account: string, wanted: Maybe<number>) {
    const seats = settingsOf(game, { seats: wanted ?? Math.max(2, game.seats.min), rated: true }).maxSeats;
    const rating = await this.ratings.points(account, game.id);
    return async (queue: OpenQueue) => {
      if (queue.seeker(account)?.seats === seats || (await this.#hasFoundMatch(queue, account))) return;
      await this.quotas.demandRoom(MATCH_CAP, account);
      await demandNoRecentNoShows(this.store, account, queue.unit.now);
      await queue.cancel(account);
      await queue.add({ account, rating, seats });
    };
  }

  /** Until the player has moved in the match that was found, joining again can only be a repeat. */
  async #hasFoundMatch(queue: OpenQueue, account: string): Promise<boolean> {
    const match = (await this.matches.load((await queue.ticket(account)).state?.match ?? ''))?.state;
    if (match?.status !== 'ACTIVE') return false;
    const attendance = match.attendance[seatOfAccount(match, account) ?? -1];
    return attendance !== undefined && !attendance.moved && !attendance.resigned;
  }

  async #acceptBots(queue: OpenQueue, account: string): Promise<void> {
    const seeker = queue.seeker(account);
    if (!seeker) throw refused('NOT_WAITING', 'You are not in this queue.');
    if (queue.unit.now < seeker.since + BOTS_AFTER_MS) {
      throw refused('BOTS_NOT_OFFERED', `Bots are offered after ${BOTS_AFTER_MS / 1000} seconds of waiting.`);
    }
    await this.quotas.demandRoom(MATCH_CAP, account);
    await this.matchmaker.seat(queue, [seeker]);
  }
}

/** A player who was matched just before leaving finds the match in the answer. */
async function leave(queue: OpenQueue, account: string): Promise<void> {
  found((await queue.ticket(account)).state, 'ticket');
  await queue.cancel(account);
}
