import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { found, refused, type Maybe, type Player } from '@rollbook/api';
import { TimerAdmin } from '@rollbook/timers';
import { Audit } from '../audit';

export class RetryTimer extends Command<void> {
  constructor(
    readonly admin: Player,
    readonly timer: { kind: string; subject: string },
    readonly reason: Maybe<string>,
  ) {
    super();
  }
}

@CommandHandler(RetryTimer)
export class RetryTimerHandler implements ICommandHandler<RetryTimer> {
  constructor(
    private readonly audit: Audit,
    private readonly timerAdmin: TimerAdmin,
  ) {}

  async execute({ admin, timer, reason }: RetryTimer): Promise<void> {
    const { kind, subject, state } = found(await this.timerAdmin.find(timer), 'timer');
    if (state !== 'FAILED') throw refused('NOT_FAILED', 'That timer has not failed. A worker runs it when it is due.');
    await this.audit.perform(admin, { action: 'RetryTimer', subject: `timer-${kind}-${subject}`, reason });
    await this.timerAdmin.retry(timer);
  }
}
