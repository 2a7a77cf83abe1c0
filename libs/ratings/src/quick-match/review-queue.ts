import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { eventIn, idIn, THE_SERVER } from '@rollbook/event-store';
import type { TimerRule } from '@rollbook/timers';
import { Matchmaker } from './matchmaker';
import { queueEventSchema, queueKind } from './queue';

/** Lets a queue do what waiting has made due: seat wider tables, offer bots, and drop those who have gone. */
export class ReviewQueue extends Command<void> {
  constructor(readonly game: string) {
    super();
  }
}

@CommandHandler(ReviewQueue)
export class ReviewQueueHandler implements ICommandHandler<ReviewQueue> {
  constructor(private readonly matchmaker: Matchmaker) {}

  async execute({ game }: ReviewQueue): Promise<void> {
    await this.matchmaker.execute(THE_SERVER, game, null);
  }
}

export const queueTimer: TimerRule = {
  kind: 'queue',
  set(stored) {
    const subject = idIn(queueKind.category, stored.stream);
    if (subject === null) return undefined;
    const event = eventIn(stored, queueEventSchema);
    return event.type === 'QueueReviewed' ? { subject, dueAt: event.nextAt } : undefined;
  },
  command: ({ subject }) => new ReviewQueue(subject),
};
