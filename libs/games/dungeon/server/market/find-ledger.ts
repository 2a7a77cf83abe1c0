import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Field, ObjectType } from '@nestjs/graphql';
import { Access, connectionOf, DateTime, enumOf, EventStore, positionCursor, readPage, SafeInt } from 'rollbook/server';
import type { Page, PageArgs } from 'rollbook/server';
import { EnemyTypeEnum } from '../characters/enums';
import { marketProjection } from './books/market.projection';
import { LEDGER_KINDS, marketTables } from './books/tables';

const LedgerKindEnum = enumOf(
  'LedgerKind',
  LEDGER_KINDS,
  "Why coins came or went. A CORRECTION is an admin's, and a FORFEIT is what vanishes at the end of a life.",
);

@ObjectType({ description: "One change of a character's coins." })
@Access('anyone')
export class LedgerLine {
  @Field(() => SafeInt, { description: 'The position of its event in the log.' })
  position!: number;

  @Field(() => DateTime, { description: 'When it happened.' })
  at!: number;

  @Field(() => LedgerKindEnum, { description: 'Why.' })
  kind!: string;

  @Field(() => SafeInt, { description: 'Coins gained, or lost when negative.' })
  amount!: number;

  @Field(() => SafeInt, { description: 'The coins held afterwards.' })
  balance!: number;

  @Field(() => EnemyTypeEnum, { nullable: true, description: 'For LOOT: who dropped it.' })
  enemy!: string | null;

  listingId!: string | null;
}

export const LedgerConnection = connectionOf(LedgerLine, 'LedgerLine');

/** A character's ledger, newest first. */
export class FindLedger extends Query<Page<LedgerLine>> {
  constructor(
    readonly character: string,
    readonly page: PageArgs,
  ) {
    super();
  }
}

@QueryHandler(FindLedger)
export class FindLedgerHandler implements IQueryHandler<FindLedger> {
  constructor(private readonly store: EventStore) {}

  execute({ character, page }: FindLedger): Promise<Page<LedgerLine>> {
    return readPage(page, { schema: positionCursor, of: (line: LedgerLine) => line.position }, async (limit, after) =>
      marketTables(await this.store.read(marketProjection))
        .selectFrom('coin_ledger')
        .select(['position', 'at', 'kind', 'amount', 'balance', 'enemy', 'listing as listingId'])
        .where('character', '=', character)
        .where('position', '<', after ?? Number.MAX_SAFE_INTEGER)
        .orderBy('position', 'desc')
        .limit(limit)
        .execute(),
    );
  }
}
