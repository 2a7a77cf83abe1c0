import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { sql } from 'kysely';
import { Access, DateTime, enumOf, EventStore, namesNothing, SafeInt, Texts } from 'rollbook/server';
import { ITEM_PLACES, type Event } from '../../../rules';
import { CharacterModel } from '../../characters/character.model';
import { Characters } from '../../characters/characters';
import { itemModel, ItemModel } from '../../characters/item.model';
import { lifeEventsIn } from '../../characters/life';
import { marketProjection } from '../../market/books/market.projection';
import { marketTables, type ItemMoveRow } from '../../market/books/tables';

const ItemPlaceEnum = enumOf('ItemPlace', ITEM_PLACES, 'Where an item is.');

@ObjectType({ description: "One step in an item's life." })
@Access('admin')
class ItemMove {
  @Field(() => SafeInt, { description: 'The position of its event in the log.' })
  position!: number;

  @Field(() => DateTime, { description: 'When it happened.' })
  at!: number;

  @Field(() => String, { description: 'The type of that event, such as "ItemBought".' })
  event!: string;

  @Field(() => CharacterModel, { description: 'In whose life it happened.' })
  character!: CharacterModel;

  @Field(() => ItemPlaceEnum, { description: 'Where it left the item.' })
  place!: string;

  @Field(() => Int, { nullable: true, description: 'For an item in a room: which.' })
  room!: number | null;

  @Field(() => ID, { nullable: true, description: 'For a step in the market: under which listing.' })
  listingId!: string | null;

  @Field(() => SafeInt, { nullable: true, description: 'What was asked or paid.' })
  price!: number | null;

  @Field(() => String, { nullable: true, description: "An admin's reason." })
  reason!: string | null;
}

@ObjectType({ description: 'An item, from its generation on.' })
@Access('admin')
export class ItemLife {
  @Field(() => ItemModel, { description: 'What it is.' })
  item!: ItemModel;

  @Field(() => [ItemMove], { description: 'Oldest first. The last says where it is now.' })
  moves!: ItemMove[];
}

export class TraceItem extends Query<ItemLife | null> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(TraceItem)
export class TraceItemHandler implements IQueryHandler<TraceItem> {
  constructor(
    private readonly store: EventStore,
    private readonly characters: Characters,
    private readonly texts: Texts,
  ) {}

  async execute({ id }: TraceItem): Promise<ItemLife | null> {
    if (namesNothing(id)) return null;
    const db = marketTables(await this.store.read(marketProjection));
    const row = await db.selectFrom('items').selectAll().where('id', '=', id).executeTakeFirst();
    if (!row || (!row.revealed && (await this.characters.row(row.character)).status === 'ALIVE')) return null;

    const moves = await db.selectFrom('item_moves').selectAll().where('item', '=', id).orderBy('position').execute();
    const stored = await this.store.log.select(sql`position = any(${moves.map(({ position }) => position)})`);
    const events = new Map(lifeEventsIn(stored).map(({ position, event }) => [position, event]));
    const told = await Promise.all(moves.map((move) => this.#told(move, events.get(move.position))));
    return { item: itemModel(row.item), moves: told };
  }

  async #told({ character, ...move }: ItemMoveRow, event: Event | undefined): Promise<ItemMove> {
    return {
      ...move,
      character: await this.characters.get(character),
      listingId: event && 'listing' in event ? event.listing : null,
      price: event && 'price' in event ? event.price : null,
      reason: event && 'reason' in event ? await this.texts.read(event.reason) : null,
    };
  }
}
