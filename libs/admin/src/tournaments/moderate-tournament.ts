import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refused, type Player } from '@rollbook/api';
import { TournamentModel, Tournaments } from '@rollbook/tournaments';
import { Audit } from '../audit';

export type Moderation = 'EndTournament' | 'CancelTournament' | 'RemoveTournamentName';

export class ModerateTournament extends Command<TournamentModel> {
  constructor(
    readonly admin: Player,
    readonly tournament: string,
    readonly action: Moderation,
    readonly reason: string,
  ) {
    super();
  }
}

@CommandHandler(ModerateTournament)
export class ModerateTournamentHandler implements ICommandHandler<ModerateTournament> {
  constructor(
    private readonly audit: Audit,
    private readonly tournaments: Tournaments,
  ) {}

  async execute({ admin, tournament: id, action, reason }: ModerateTournament): Promise<TournamentModel> {
    const versions = await this.audit.perform(admin, { action, subject: this.tournaments.nameOf(id), reason }, (unit) =>
      this.tournaments.act(unit, id, async (tournament) => {
        if (action !== 'RemoveTournamentName') {
          await this.tournaments.end(tournament, action === 'EndTournament' ? 'FINISHED' : 'CANCELLED', 'ADMIN');
        } else if (tournament.existing.name === null) throw refused('NAME_REMOVED', 'Its name is removed already.');
        else tournament.add({ type: 'TournamentNameRemoved' });
      }),
    );
    return new TournamentModel(await this.tournaments.after(versions, id), false);
  }
}
