import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Claims, FindPlayers, Profiles, type Profile } from '@rollbook/accounts';
import { typedText, type Maybe, type Page, type PageArgs } from '@rollbook/api';

/** By id or whole email, which only an admin may search by, and otherwise by a part of the name. */
export class SearchAccounts extends Query<Page<Profile>> {
  constructor(
    readonly search: Maybe<string>,
    readonly page: PageArgs,
  ) {
    super();
  }
}

@QueryHandler(SearchAccounts)
export class SearchAccountsHandler implements IQueryHandler<SearchAccounts> {
  constructor(
    private readonly queries: QueryBus,
    private readonly claims: Claims,
    private readonly profiles: Profiles,
  ) {}

  async execute({ search, page }: SearchAccounts): Promise<Page<Profile>> {
    const text = typedText(search ?? '', { what: 'A search', max: 254, mayBeEmpty: true });
    const exact = await this.profiles.find(text.includes('@') ? await this.claims.holderOf('email', text) : text);
    if (exact) return { nodes: [exact], pageInfo: { hasNextPage: false, endCursor: null } };
    return this.queries.execute(new FindPlayers(text, page));
  }
}
