import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { THE_SERVER } from '@rollbook/event-store';
import { Games } from '@rollbook/matches';
import { Matchmaker } from './matchmaker';
import { Tickets } from './streams';
import { ticketIdOf } from './ticket';

/** Ends an account's wait in every game's queue. */
export class LeaveQueues extends Command<void> {
  constructor(readonly account: string) {
    super();
  }
}

@CommandHandler(LeaveQueues)
export class LeaveQueuesHandler implements ICommandHandler<LeaveQueues> {
  constructor(
    private readonly games: Games,
    private readonly tickets: Tickets,
    private readonly matchmaker: Matchmaker,
  ) {}

  async execute({ account }: LeaveQueues): Promise<void> {
    for (const { id } of this.games.all) {
      if ((await this.tickets.load(ticketIdOf(id, account)))?.state.status !== 'WAITING') continue;
      await this.matchmaker.execute(THE_SERVER, id, null, (queue) => queue.cancel(account));
    }
  }
}
