import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { found, refused, type Player } from '@rollbook/api';
import { seatOfAccount } from 'rollbook/engine';
import { Matches, Visibility } from '@rollbook/matches';
import { Audit } from '../audit';
import { Reveals } from './reveals';

export class RevealMatch extends Command<void> {
  constructor(
    readonly admin: Player,
    readonly match: string,
    readonly reason: string,
  ) {
    super();
  }
}

@CommandHandler(RevealMatch)
export class RevealMatchHandler implements ICommandHandler<RevealMatch> {
  constructor(
    private readonly audit: Audit,
    private readonly matches: Matches,
    private readonly reveals: Reveals,
    private readonly visibility: Visibility,
  ) {}

  async execute({ admin, match: id, reason }: RevealMatch): Promise<void> {
    const { state: match } = found(await this.matches.load(id), 'match');
    const action = { action: 'RevealMatch', subject: this.matches.nameOf(id), reason };
    await this.audit.perform(admin, action, async (unit) => {
      if (seatOfAccount(match, admin.account) !== null) {
        throw refused('OWN_MATCH', 'A match in which you play cannot be revealed to you.');
      }
      if (this.visibility.isSealed(match.terms)) {
        throw refused('CHALLENGE_SEALED', 'A daily challenge stays hidden until its day is over.');
      }
      if (this.visibility.isOpen(match)) throw refused('MATCH_OPEN', 'This match is over, so nothing of it is hidden.');
      const reveals = await unit.open(this.reveals, id);
      reveals.add({ type: 'MatchRevealed', admin: admin.account, version: match.version });
    });
  }
}
