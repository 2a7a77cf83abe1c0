import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ArgsType, Field, ID } from '@nestjs/graphql';
import { PageArgs, readPage, type Maybe, type Page } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { BY_POSITION, namesNothing } from '../lists';
import { auditProjection, auditTables, type AuditRow } from './audit.projection';

@ArgsType()
export class AuditSearchArgs extends PageArgs {
  @Field(() => ID, { nullable: true, description: 'The admin who acted.' })
  account?: Maybe<string>;

  @Field(() => String, { nullable: true, description: 'Such as "BanAccount".' })
  action?: Maybe<string>;

  @Field(() => String, { nullable: true, description: 'Such as "account-<id>".' })
  subject?: Maybe<string>;
}

export class FindAuditEntries extends Query<Page<AuditRow>> {
  constructor(readonly search: AuditSearchArgs) {
    super();
  }
}

@QueryHandler(FindAuditEntries)
export class FindAuditEntriesHandler implements IQueryHandler<FindAuditEntries> {
  constructor(private readonly store: EventStore) {}

  execute({ search }: FindAuditEntries): Promise<Page<AuditRow>> {
    const { account, action, subject } = search;
    return readPage<number, AuditRow>(search, BY_POSITION, async (limit, before) => {
      if (namesNothing(account, action, subject)) return [];
      let query = auditTables(await this.store.read(auditProjection))
        .selectFrom('audit_entries')
        .selectAll();
      if (account != null) query = query.where('account', '=', account);
      if (action != null) query = query.where('action', '=', action);
      if (subject != null) query = query.where('subject', '=', subject);
      if (before !== null) query = query.where('position', '<', before);
      return query.orderBy('position', 'desc').limit(limit).execute();
    });
  }
}
