import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { bansProjection, couldBeId, EventStore, inGoodStanding, mapPage, readPage, type Maybe } from 'rollbook/server';
import type { Page, PageArgs } from 'rollbook/server';
import { z } from 'zod';
import type { CharacterModel } from './character.model';
import { Characters } from './characters';
import { charactersProjection } from './characters.projection';
import { characterTables } from './tables';

/** Each list is sorted by its two keys, both rising. */
const LISTS = {
  LIVING_FIRST: { of: sql<boolean>`true`, keys: [sql<number>`(status <> 'ALIVE')::int`, sql<number>`-position`] },
  HALL_OF_FAME: { of: sql<boolean>`-xp < 0`, keys: [sql<number>`-xp`, sql<number>`position`] },
  GRAVEYARD: { of: sql<boolean>`status = 'DEAD'`, keys: [sql<number>`-ended_position`, sql<number>`position`] },
} as const;

export interface CharacterFilter {
  readonly account?: Maybe<string>;
  readonly alive?: Maybe<boolean>;
}

export class FindCharacters extends Query<Page<CharacterModel>> {
  constructor(
    readonly list: keyof typeof LISTS,
    readonly filter: CharacterFilter,
    readonly page: PageArgs,
  ) {
    super();
  }
}

@QueryHandler(FindCharacters)
export class FindCharactersHandler implements IQueryHandler<FindCharacters> {
  constructor(
    private readonly store: EventStore,
    private readonly characters: Characters,
  ) {}

  async execute(query: FindCharacters): Promise<Page<CharacterModel>> {
    const cursor = {
      schema: z.object({ list: z.literal(query.list), major: z.int(), minor: z.int() }),
      of: ({ major, minor }: { major: number; minor: number }) => ({ list: query.list, major, minor }),
    };
    const rows = await readPage(query.page, cursor, (limit, after) => this.#read(query, limit, after));
    return mapPage(rows, (row) => this.characters.of(row));
  }

  async #read({ list, filter }: FindCharacters, limit: number, after: { major: number; minor: number } | null) {
    const { account, alive } = filter;
    if (account != null && !couldBeId(account)) return [];
    const [major, minor] = LISTS[list].keys;
    let query = characterTables(await this.store.read(charactersProjection, bansProjection))
      .selectFrom('characters')
      .selectAll()
      .select([major.as('major'), minor.as('minor')])
      .where(LISTS[list].of);
    if (list !== 'LIVING_FIRST') query = query.where(inGoodStanding('account', this.store.clock.now()));
    if (account != null) query = query.where('account', '=', account);
    if (alive != null) query = query.where('status', alive ? '=' : '<>', 'ALIVE');
    if (after) query = query.where(sql<boolean>`(${major}, ${minor}) > (${after.major}::bigint, ${after.minor})`);
    return query.orderBy(major).orderBy(minor).limit(limit).execute();
  }
}
