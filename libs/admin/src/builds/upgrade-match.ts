import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { found, refused, type Player } from '@rollbook/api';
import { Deployment, Matches, Visibility } from '@rollbook/matches';
import { Discrepancy, type Match } from 'rollbook/engine';
import { Audit } from '../audit';
import { MatchUpgrades } from './match-upgrades';

export class UpgradeMatch extends Command<Match> {
  constructor(
    readonly admin: Player,
    readonly match: string,
    readonly reason: string,
  ) {
    super();
  }
}

@CommandHandler(UpgradeMatch)
export class UpgradeMatchHandler implements ICommandHandler<UpgradeMatch> {
  constructor(
    private readonly audit: Audit,
    private readonly matches: Matches,
    private readonly deployment: Deployment,
    private readonly upgrades: MatchUpgrades,
    private readonly visibility: Visibility,
  ) {}

  async execute({ admin, match: id, reason }: UpgradeMatch): Promise<Match> {
    const { state: match } = found(await this.matches.load(id), 'match');
    const target = await this.deployment.currentOf(match.terms.game);
    const entry = { action: 'UpgradeMatch', subject: this.matches.nameOf(id), reason, chosen: { build: target.build } };
    try {
      await this.upgrades.move(id, target, (decide) => this.audit.perform(admin, entry, decide));
    } catch (error) {
      if (!(error instanceof Discrepancy)) throw error;
      // The full message quotes the event, with all that it hides.
      const where = this.visibility.isOpen(match) ? error.message : `Event ${error.version} is the first that differs.`;
      throw refused('HISTORY_DIFFERS', `The current build does not lead to this match's events. ${where}`);
    }
    return found(await this.matches.load(id), 'match').state;
  }
}
