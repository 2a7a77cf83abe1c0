import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { tableEventSchema, timeOutTurn, type Match } from 'rollbook/engine';
import { eventIn, THE_SERVER } from '@rollbook/event-store';
import { Heartbeat, type TimerRule } from '@rollbook/timers';
import { MatchCommands } from './match-commands';
import { Matches, matchIdOf } from './matches';

export class TimeOut extends Command<void> {
  constructor(
    readonly matchId: string,
    readonly turn: number,
  ) {
    super();
  }
}

const CLOCK_EVENTS = new Set(['TurnBegan', 'DeadlineExtended', 'TurnTimedOut', 'MatchEnded', 'MatchAborted']);

export const turnTimer: TimerRule = {
  kind: 'turn',
  set(stored) {
    const subject = CLOCK_EVENTS.has(stored.type) ? matchIdOf(stored) : null;
    if (subject === null) return undefined;
    const event = eventIn(stored, tableEventSchema);
    return 'deadline' in event && event.deadline !== undefined
      ? { subject, dueAt: event.deadline, token: event.turn }
      : { subject, dueAt: null };
  },
  command: ({ subject, token }) => new TimeOut(subject, token),
};

/** The least time that a player gets back after an outage, to notice that the service has returned. */
const MIN_GRACE_MS = 15_000;

@CommandHandler(TimeOut)
export class TimeOutHandler implements ICommandHandler<TimeOut> {
  constructor(
    private readonly matches: Matches,
    private readonly matchCommands: MatchCommands,
    private readonly heartbeat: Heartbeat,
  ) {}

  async execute({ matchId, turn }: TimeOut): Promise<void> {
    await this.matches.change(THE_SERVER, matchId, null, async (stream, unit) => {
      const { clock, terms } = stream.existing;
      if (clock.turn !== turn || clock.deadline === null || unit.now < clock.deadline) return;

      const lost = waitsForPeople(stream.existing)
        ? await this.heartbeat.lostBetween(clock.runningSince, clock.deadline, unit.now)
        : 0;
      if (lost === null) return;
      if (lost > 0) {
        const grace = Math.min(Math.max(lost, MIN_GRACE_MS), (terms.turnSeconds ?? 0) * 1000);
        await this.matchCommands.decide(unit, stream, {
          type: 'ExtendDeadline',
          turn,
          deadline: unit.now + grace,
          reason: 'OUTAGE',
        });
      } else {
        await this.matchCommands.autoplay(unit, stream, (game, match, context) =>
          timeOutTurn(game, match, turn, context),
        );
      }
    });
  }
}

function waitsForPeople({ waiting }: Match): boolean {
  return waiting.toAct.length > waiting.bots.length + waiting.standIns.length;
}
