import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { containing, foldText, readPage, typedText, type Maybe, type Page, type PageArgs } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { z } from 'zod';
import { accountsProjection } from './accounts.projection';
import type { Profile } from './profile';
import { selectProfiles } from './profiles';

export class FindPlayers extends Query<Page<Profile>> {
  constructor(
    readonly search: Maybe<string>,
    readonly page: PageArgs,
  ) {
    super();
  }
}

@QueryHandler(FindPlayers)
export class FindPlayersHandler implements IQueryHandler<FindPlayers> {
  constructor(private readonly store: EventStore) {}

  execute({ search, page }: FindPlayers): Promise<Page<Profile>> {
    const part = foldText(typedText(search ?? '', { what: 'A search', max: 254, mayBeEmpty: true }));
    const cursor = { schema: z.string(), of: (row: Profile & { key: string }) => row.key };
    return readPage(page, cursor, async (limit, after) =>
      selectProfiles(await this.store.read(accountsProjection))
        .innerJoin('claims', 'claims.id', 'accounts.name_claim')
        .select('claims.key')
        .where('claims.kind', '=', 'name')
        .where('claims.key', 'like', containing(part))
        .where('claims.key', '>', after ?? '')
        .orderBy('claims.key')
        .limit(limit)
        .execute(),
    );
  }
}
