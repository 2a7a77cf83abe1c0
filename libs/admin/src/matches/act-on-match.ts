import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { found, within, type Maybe, type Player } from '@rollbook/api';
import type { Match, MatchCommand } from 'rollbook/engine';
import { MatchCommands, Matches, Outages } from '@rollbook/matches';
import { Audit } from '../audit';

export const MAX_EXTENSION_SECONDS = 7 * 86_400;

export type MatchAction =
  | { readonly type: 'AbortMatch' }
  | { readonly type: 'PauseMatch' | 'ResumeMatch' }
  | { readonly type: 'ExtendDeadline'; readonly seconds: number }
  | { readonly type: 'SeatBot'; readonly seat: number };

export class ActOnMatch extends Command<Match> {
  constructor(
    readonly admin: Player,
    readonly match: string,
    readonly action: MatchAction,
    readonly reason: Maybe<string>,
  ) {
    super();
  }
}

@CommandHandler(ActOnMatch)
export class ActOnMatchHandler implements ICommandHandler<ActOnMatch> {
  constructor(
    private readonly audit: Audit,
    private readonly matches: Matches,
    private readonly matchCommands: MatchCommands,
    private readonly outages: Outages,
  ) {}

  async execute({ admin, match: id, action, reason }: ActOnMatch): Promise<Match> {
    const { type, ...details } = action;
    const entry = { action: type, subject: this.matches.nameOf(id), reason, details };
    const versions = await this.audit.perform(admin, entry, async (unit) => {
      const stream = await unit.open(this.matches, id);
      const { terms } = found(stream.state, 'match');
      if (action.type === 'AbortMatch') return this.matchCommands.abort(unit, stream);
      if (terms.clock || action.type === 'PauseMatch') await this.outages.makeUp(unit, stream);
      await this.matchCommands.decide(unit, stream, commandFor(action, stream.existing, unit.now));
    });
    return (await this.matches.after(versions, id)).state;
  }
}

function commandFor(
  action: Exclude<MatchAction, { type: 'AbortMatch' }>,
  { clock, terms }: Match,
  now: number,
): MatchCommand {
  switch (action.type) {
    case 'PauseMatch':
      return { type: 'PauseForAdmin' };
    case 'ResumeMatch':
      return { type: 'ResumeForAdmin' };
    case 'SeatBot':
      return { type: 'SeatBot', seat: within(action.seat, 'seat', 0, terms.seats.length - 1) };
    case 'ExtendDeadline': {
      const added = 1000 * within(action.seconds, 'seconds', 1, MAX_EXTENSION_SECONDS);
      const deadline = Math.max(clock.deadline ?? now, now) + added;
      return { type: 'ExtendDeadline', turn: clock.turn, deadline, reason: 'ADMIN' };
    }
  }
}
