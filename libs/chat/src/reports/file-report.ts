import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { found, notFound, refused, within, type Caller, type Maybe, type Player } from '@rollbook/api';
import { Matches, Visibility } from '@rollbook/matches';
import { Conversations, isFor } from '../conversations';
import { placeOfMessage } from '../message.model';
import type { ReportModel } from './report.model';
import { Reports } from './reports';

export class ReportMessage extends Command<ReportModel> {
  constructor(
    readonly sender: Player,
    readonly caller: Caller,
    readonly form: { messageId: string; reason: Maybe<string> },
  ) {
    super();
  }
}

@CommandHandler(ReportMessage)
export class ReportMessageHandler implements ICommandHandler<ReportMessage> {
  constructor(
    private readonly reports: Reports,
    private readonly conversations: Conversations,
  ) {}

  async execute({ sender, caller, form: { messageId, reason } }: ReportMessage): Promise<ReportModel> {
    const { lobby, number } = found(placeOfMessage(messageId), 'message');
    return this.reports.file(sender, { subject: { kind: 'MESSAGE', lobby, number }, reason }, async () => {
      const message = await this.conversations.message(lobby, number);
      if (!message || !isFor(message, caller)) throw notFound('message');
      // The recipient of a private message can report it even after leaving the lobby.
      if (message.recipient !== caller.id) await this.conversations.admit(lobby, caller);
      return message.author;
    });
  }
}

export class ReportMatch extends Command<ReportModel> {
  constructor(
    readonly sender: Player,
    readonly caller: Caller,
    readonly form: { matchId: string; version: number; accused: Maybe<string>; reason: string },
  ) {
    super();
  }
}

@CommandHandler(ReportMatch)
export class ReportMatchHandler implements ICommandHandler<ReportMatch> {
  constructor(
    private readonly reports: Reports,
    private readonly matches: Matches,
    private readonly visibility: Visibility,
  ) {}

  execute({ sender, caller, form: { matchId, version, accused, reason } }: ReportMatch): Promise<ReportModel> {
    const subject = { kind: 'MATCH' as const, match: matchId, version };
    return this.reports.file(sender, { subject, named: accused, reason }, async () => {
      const match = found(await this.matches.load(matchId), 'match');
      const { seats } = this.visibility.of(match.state, caller).summary.terms;
      within(version, 'version', 1, match.version);
      if (accused != null && !seats.some(({ account }) => account === accused)) {
        throw refused('NO_SUCH_PLAYER', 'That player has no seat in this match.');
      }
      return accused ?? null;
    });
  }
}
