import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ArgsType, Field, ID, ObjectType } from '@nestjs/graphql';
import { sql } from 'kysely';
import { Access, BY_POSITION, connectionOf, DateTime, enumOf, EventStore, mapPage } from 'rollbook/server';
import { namesNothing, PageArgs, readPage, SafeInt, Texts, type Maybe, type Page } from 'rollbook/server';
import { CharacterModel } from '../../characters/character.model';
import { Characters } from '../../characters/characters';
import { EnemyTypeEnum } from '../../characters/enums';
import { itemModel, ItemModel } from '../../characters/item.model';
import { marketProjection } from '../../market/books/market.projection';
import type { ItemRow, LedgerRow } from '../../market/books/tables';
import { itemOrdersProjection } from './item-orders.projection';

const KINDS = ['LOOT', 'PURCHASE', 'SALE', 'CORRECTION', 'FORFEIT', 'GRANT', 'REMOVAL'] as const;
const BookEntryKindEnum = enumOf(
  'BookEntryKind',
  KINDS,
  "A LedgerKind, or an admin's GRANT of an item or REMOVAL of a listing.",
);

@ObjectType({ description: "A line of the whole ledger: a change of a character's coins, or an admin's of its items." })
@Access('admin')
class BookEntry {
  @Field(() => SafeInt, { description: 'The position of its event in the log.' })
  position!: number;

  @Field(() => DateTime, { description: 'When it happened.' })
  at!: number;

  @Field(() => CharacterModel, { description: 'Whose line it is.' })
  character!: CharacterModel;

  @Field(() => BookEntryKindEnum, { description: 'What happened.' })
  kind!: string;

  @Field(() => SafeInt, { nullable: true, description: 'Coins gained, or lost when negative.' })
  amount!: number | null;

  @Field(() => SafeInt, { nullable: true, description: 'The coins held afterwards.' })
  balance!: number | null;

  @Field(() => EnemyTypeEnum, { nullable: true, description: 'For LOOT: who dropped it.' })
  enemy!: string | null;

  @Field(() => ID, { nullable: true, description: 'The two lines of a trade share it.' })
  listingId!: string | null;

  @Field(() => ItemModel, { nullable: true, description: 'What was traded, granted or taken off the market.' })
  item!: ItemModel | null;

  @Field(() => String, { nullable: true, description: "An admin's reason." })
  reason!: string | null;
}

export const BookEntryConnection = connectionOf(BookEntry, 'BookEntry');

@ArgsType()
export class BookSearchArgs extends PageArgs {
  @Field(() => ID, { nullable: true, description: 'Only the lines of this character.' })
  character?: Maybe<string>;

  @Field(() => ID, { nullable: true, description: 'Only the lines of this trade.' })
  listing?: Maybe<string>;

  @Field(() => BookEntryKindEnum, { nullable: true, description: 'Only lines of this kind.' })
  kind?: Maybe<string>;
}

export class FindBookEntries extends Query<Page<BookEntry>> {
  constructor(readonly search: BookSearchArgs) {
    super();
  }
}

type Row = Omit<LedgerRow, 'counterparty'> & { item: ItemRow['item'] | null };

@QueryHandler(FindBookEntries)
export class FindBookEntriesHandler implements IQueryHandler<FindBookEntries> {
  constructor(
    private readonly store: EventStore,
    private readonly characters: Characters,
    private readonly texts: Texts,
  ) {}

  async execute({ search }: FindBookEntries): Promise<Page<BookEntry>> {
    const rows = await readPage<number, Row>(search, BY_POSITION, (limit, before) => this.#read(search, limit, before));
    return mapPage(rows, async ({ character, listing, item, reason, ...line }) => ({
      ...line,
      listingId: listing,
      item: item && itemModel(item),
      character: await this.characters.get(character),
      reason: reason && (await this.texts.read(reason)),
    }));
  }

  async #read({ character, listing, kind }: BookSearchArgs, limit: number, before: number | null): Promise<Row[]> {
    if (namesNothing(character, listing)) return [];
    const conditions = [sql`position < ${before ?? Number.MAX_SAFE_INTEGER}`];
    if (character != null) conditions.push(sql`character = ${character}`);
    if (listing != null) conditions.push(sql`listing = ${listing}`);
    if (kind != null) conditions.push(sql`kind = ${kind}`);
    const newest = sql`where ${sql.join(conditions, sql` and `)} order by position desc limit ${limit}`;
    const { rows } = await sql<Row>`
      select position, at, character, kind, amount, balance, enemy, listing, reason,
        coalesce((select item from items where id = lines.item), (select item from listings where id = listing)) as item
      from (
        (select position, at, character, kind, amount, balance, enemy, listing, reason, null as item
          from coin_ledger ${newest})
        union all
        (select position, at, character, kind, null, null, null, listing, reason, item from item_orders ${newest})
      ) lines
      order by position desc limit ${limit}`.execute(await this.store.read(marketProjection, itemOrdersProjection));
    return rows;
  }
}
