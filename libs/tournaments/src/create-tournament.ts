import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Accounts, checkPassword, hashPassword, Passwords, Profiles, Texts } from '@rollbook/accounts';
import { ApiError, badInput, typedText, type Player } from '@rollbook/api';
import { Mutes } from '@rollbook/chat';
import { EventStore, newId, type Folded } from '@rollbook/event-store';
import { Games, Quotas, type Cap } from '@rollbook/matches';
import { sql } from 'kysely';
import { reschedule } from './rules/schedule';
import type { Tournament } from './rules/tournament';
import { MAX_NAME_LENGTH, settingsOf, type TournamentForm } from './tournament-form';
import { Tournaments } from './tournaments';
import { tournamentsProjection } from './tournaments.projection';

const MAX_OPEN = 5;

const TOURNAMENT_CAP: Cap = {
  name: 'tournaments',
  max: MAX_OPEN,
  reason: 'TOO_MANY_TOURNAMENTS',
  message: `You have ${MAX_OPEN} tournaments open. Cancel one, or wait for one to end.`,
  projection: tournamentsProjection,
  held: (account) => sql`select from tournaments where host = ${account} and status in ('WAITING', 'RUNNING')`,
};

export class CreateTournament extends Command<Folded<Tournament>> {
  constructor(
    readonly sender: Player,
    readonly form: TournamentForm,
  ) {
    super();
  }
}

@CommandHandler(CreateTournament)
export class CreateTournamentHandler implements ICommandHandler<CreateTournament> {
  constructor(
    private readonly store: EventStore,
    private readonly tournaments: Tournaments,
    private readonly accounts: Accounts,
    private readonly games: Games,
    private readonly mutes: Mutes,
    private readonly passwords: Passwords,
    private readonly profiles: Profiles,
    private readonly quotas: Quotas,
    private readonly texts: Texts,
  ) {}

  async execute({ sender, form }: CreateTournament): Promise<Folded<Tournament>> {
    const host = sender.account;
    if ((await this.profiles.get(host)).guest) {
      throw new ApiError('FORBIDDEN', 'Register to open a tournament. A guest can join one.', 'GUEST');
    }
    const name = typedText(form.name, { what: 'A name', max: MAX_NAME_LENGTH });
    const chosen = settingsOf(this.games.named(form.game), form);
    if (form.password != null) checkPassword(form.password, 1);
    const hashed = form.password == null ? null : await hashPassword(form.password);
    const versions = await this.store.execute({
      sender,
      payload: ['CreateTournament', Object.assign({}, form, { password: hashed !== null })],
      locks: [this.quotas.lockOf(host)],
      decide: async (unit) => {
        if (chosen.startsAt <= unit.now) throw badInput('A tournament must start in the future.');
        await this.mutes.demandNone(unit, host);
        await this.quotas.use(unit, TOURNAMENT_CAP, host);
        const account = await unit.open(this.accounts, host);
        const settings = { ...chosen, password: hashed && this.passwords.write(unit, account, hashed) };
        const tournament = unit.create(this.tournaments, newId());
        tournament.add({ type: 'TournamentOpened', settings, host, name: this.texts.write(unit, account, name) });
        tournament.add(...reschedule(tournament.existing, unit.now));
      },
    });
    return this.tournaments.after(versions);
  }
}
