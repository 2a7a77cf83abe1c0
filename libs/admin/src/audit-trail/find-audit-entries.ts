import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ArgsType, Field, ID } from '@nestjs/graphql';
import {
  BY_POSITION,
  containing,
  foldText,
  namesNothing,
  PageArgs,
  readPage,
  typedText,
  type Maybe,
  type Page,
} from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { sql } from 'kysely';
import { auditProjection, auditTables, type AuditRow } from './audit.projection';

@ArgsType()
export class AuditSearchArgs extends PageArgs {
  @Field(() => ID, { nullable: true, description: 'The admin who acted.' })
  account?: Maybe<string>;

  @Field(() => String, {
    nullable: true,
    description: 'Such as "BanAccount", or a part of that in any case, such as "ban".',
  })
  action?: Maybe<string>;

  @Field(() => String, { nullable: true, description: 'Such as "account-<id>".' })
  subject?: Maybe<string>;

  @Field(() => String, {
    nullable: true,
    description: "A part of the subject, such as an id's start, or of its player's name.",
  })
  search?: Maybe<string>;
}

export class FindAuditEntries extends Query<Page<AuditRow>> {
  constructor(readonly search: AuditSearchArgs) {
    super();
  }
}

const searched = (text: Maybe<string>) =>
  foldText(typedText(text ?? '', { what: 'A search', max: 254, mayBeEmpty: true }));

const isAbout = (part: string) => sql<boolean>`(subject ilike ${containing(part)} or exists (
  select from claims where claims.account = substr(subject, ${'account-'.length + 1}::int)
    and kind = 'name' and key like ${containing(part)}))`;

@QueryHandler(FindAuditEntries)
export class FindAuditEntriesHandler implements IQueryHandler<FindAuditEntries> {
  constructor(private readonly store: EventStore) {}

  execute({ search }: FindAuditEntries): Promise<Page<AuditRow>> {
    const { account, subject } = search;
    const [action, part] = [searched(search.action).replaceAll(' ', ''), searched(search.search)];
    return readPage<number, AuditRow>(search, BY_POSITION, async (limit, before) => {
      if (namesNothing(account, subject)) return [];
      let query = auditTables(await this.store.read(auditProjection))
        .selectFrom('audit_entries')
        .selectAll();
      if (account != null) query = query.where('account', '=', account);
      if (action !== '') query = query.where('action', 'ilike', containing(action));
      if (part !== '') query = query.where(isAbout(part));
      if (subject != null) query = query.where('subject', '=', subject);
      if (before !== null) query = query.where('position', '<', before);
      return query.orderBy('position', 'desc').limit(limit).execute();
    });
  }
}
