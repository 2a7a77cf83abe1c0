import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Passwords } from '@rollbook/accounts';
import { accepted, ApiError, found, refused, type Maybe, type Player } from '@rollbook/api';
import { EventStore, type Folded } from '@rollbook/event-store';
import { demandNoRecentNoShows } from '@rollbook/lobbies';
import { MATCH_CAP, Quotas } from '@rollbook/matches';
import { Ratings } from '@rollbook/ratings';
import { cancel, join, withdraw } from './rules/decide';
import { playerIn, type Tournament } from './rules/tournament';
import { Tournaments, type OpenTournament } from './tournaments';

export type TournamentAction = 'Join' | 'Withdraw' | 'CallOff';

export class ActInTournament extends Command<Folded<Tournament>> {
  constructor(
    readonly sender: Player,
    readonly tournamentId: string,
    readonly action: TournamentAction,
    /** Kept outside `action`, which is hashed into the command's receipt. */
    readonly password?: Maybe<string>,
  ) {
    super();
  }
}

type Decide = (tournament: OpenTournament) => void;

@CommandHandler(ActInTournament)
export class ActInTournamentHandler implements ICommandHandler<ActInTournament> {
  constructor(
    private readonly store: EventStore,
    private readonly tournaments: Tournaments,
    private readonly passwords: Passwords,
    private readonly quotas: Quotas,
    private readonly ratings: Ratings,
  ) {}

  async execute({ sender, tournamentId: id, action, password }: ActInTournament): Promise<Folded<Tournament>> {
    const { state } = found(await this.tournaments.load(id), 'tournament');
    const { account } = sender;
    const decide = action === 'Join' ? await this.#joining(state, account, password) : LEAVING[action](account);
    return this.tournaments.after(await this.tournaments.execute(sender, id, action, decide), id);
  }

  /** All that is slow is done before the tournament is locked, since very many may join at once. */
  async #joining(tournament: Tournament, account: string, given: Maybe<string>): Promise<Decide> {
    const { game, password, rated } = tournament.settings;
    const known = playerIn(tournament, account);
    if (password !== null && !known && account !== tournament.host) {
      if (given == null || !(await this.passwords.matches(password, given))) {
        throw new ApiError('FORBIDDEN', 'That is not the password of this tournament.', 'WRONG_PASSWORD');
      }
    }
    if (known?.withdrawn !== null) {
      await this.quotas.demandRoom(MATCH_CAP, account);
      if (rated) await demandNoRecentNoShows(this.store, account, this.store.clock.now());
    }
    const rating = known?.rating ?? (await this.ratings.points(account, game));
    return (open) => open.add(...accepted(join(open.existing, account, rating)).events);
  }
}

const LEAVING: Record<Exclude<TournamentAction, 'Join'>, (account: string) => Decide> = {
  Withdraw: (account) => (open) => open.add(...accepted(withdraw(open.existing, account, 'LEFT')).events),
  CallOff: (account) => (open) => {
    const { host, status } = open.existing;
    if (account !== host) throw new ApiError('FORBIDDEN', 'Only its host may call a tournament off.', 'NOT_HOST');
    if (status === 'RUNNING')
      throw refused('ALREADY_STARTED', 'This tournament has started. Only an admin can end it.');
    open.add(...accepted(cancel(open.existing, 'HOST')).events);
  },
};
