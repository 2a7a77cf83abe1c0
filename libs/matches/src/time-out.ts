import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { tableEventSchema, timeOutTurn } from 'rollbook/engine';
import { eventIn, THE_SERVER } from '@rollbook/event-store';
import type { TimerRule } from '@rollbook/timers';
import { MatchCommands } from './match-commands';
import { Matches, matchIdOf } from './matches';
import { Outages } from './outages';
import { TURN_EVENTS } from './turn-changes';

export class TimeOut extends Command<void> {
  constructor(
    readonly matchId: string,
    readonly turn: number,
  ) {
    super();
  }
}

const CLOCK_EVENTS = new Set<string>([...TURN_EVENTS, 'TurnTimedOut']);

/** For a turn's deadline, a bank that runs empty, and the end of a pause. */
export const turnTimer: TimerRule = {
  kind: 'turn',
  set(stored) {
    const subject = CLOCK_EVENTS.has(stored.type) ? matchIdOf(stored) : null;
    if (subject === null || (stored.type === 'WaitingChanged' && !('deadline' in stored.data))) return undefined;
    const event = eventIn(stored, tableEventSchema);
    if (event.type === 'MatchPaused') return { subject, dueAt: event.until };
    return 'deadline' in event
      ? { subject, dueAt: event.deadline ?? null, token: event.turn }
      : { subject, dueAt: null };
  },
  command: ({ subject, token }) => new TimeOut(subject, token),
};

@CommandHandler(TimeOut)
export class TimeOutHandler implements ICommandHandler<TimeOut> {
  constructor(
    private readonly matches: Matches,
    private readonly matchCommands: MatchCommands,
    private readonly outages: Outages,
  ) {}

  async execute({ matchId, turn }: TimeOut): Promise<void> {
    await this.matches.change(THE_SERVER, matchId, null, async (stream, unit) => {
      const { clock, pause } = stream.existing;
      const dueAt = pause ? pause.until : clock.turn === turn ? clock.deadline : null;
      if (dueAt === null || unit.now < dueAt || (await this.outages.putOffDeadline(unit, stream))) return;
      await this.matchCommands.autoplay(unit, stream, (game, match, context) =>
        timeOutTurn(game, match, turn, context),
      );
    });
  }
}
