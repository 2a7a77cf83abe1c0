import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Accounts, accountTables, Profiles } from '@rollbook/accounts';
import { Features, type Maybe, type Player } from '@rollbook/api';
import { Mutes } from '@rollbook/chat';
import { EventStore, type Sql } from '@rollbook/event-store';
import { matchesProjection, matchTables } from '@rollbook/matches';
import { ratingsProjection, ratingTables } from '@rollbook/ratings';
import { sql } from 'kysely';
import { ActOnAccount } from './act-on-account';

/** A command, because the audit must know who has had a player's data. */
export class ExportAccount extends Command<object> {
  constructor(
    readonly admin: Player,
    readonly account: string,
    readonly reason: Maybe<string>,
  ) {
    super();
  }
}

@CommandHandler(ExportAccount)
export class ExportAccountHandler implements ICommandHandler<ExportAccount> {
  constructor(
    private readonly store: EventStore,
    private readonly commands: CommandBus,
    private readonly accounts: Accounts,
    private readonly mutes: Mutes,
    private readonly profiles: Profiles,
    private readonly features: Features,
  ) {}

  async execute({ admin, account, reason }: ExportAccount): Promise<object> {
    await this.commands.execute(new ActOnAccount(admin, account, { type: 'ExportAccount' }, reason));
    const db = await this.store.read(matchesProjection, ratingsProjection);
    const streams = [this.accounts.nameOf(account), this.mutes.nameOf(account)];
    const history = await this.store.log.select(sql`stream = any(${streams}) order by position`);
    const others = await Promise.all(
      this.features.all.flatMap((each) => each.exportAccount?.(this.store, account) ?? []),
    );
    return {
      exportedAt: this.store.clock.now(),
      account: await this.profiles.get(account),
      history: history.map(({ at, type, data }) => ({ at, type, data })),
      texts: await accountTables(db).selectFrom('texts').select(['id', 'text']).where('author', '=', account).execute(),
      ...(await playOf(db, account)),
      ...Object.fromEntries(others.flatMap((part) => Object.entries(part))),
    };
  }
}

async function playOf(db: Sql, account: string) {
  const matches = await matchTables(db)
    .selectFrom('match_seats')
    .innerJoin('matches', 'matches.position', 'match_seats.position')
    .select(['id', 'game', 'seat', 'status', 'outcome', 'started_at', 'ended_at'])
    .where('account', '=', account)
    .orderBy('matches.position')
    .execute();
  const ratings = await ratingTables(db)
    .selectFrom('ratings')
    .select(['game', 'rating', 'matches', 'wins'])
    .where('account', '=', account)
    .execute();
  return { matches, ratings };
}
