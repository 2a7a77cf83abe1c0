import { Context, Field, ObjectType, Query, Resolver, Subscription } from '@nestjs/graphql';
import { Access, ApiRequest, badInput, EACH_VALUE, EventStore, feed, OptionalArg, SafeInt } from 'rollbook/server';
import { within, type Maybe } from 'rollbook/server';
import { lifeEventsIn, storedTypes } from '../characters/life';
import { Lives } from '../characters/lives';
import { LISTING_EVENTS, listingChangeOf } from './books/listings';
import type { ListingStatus } from './books/tables';
import { ListingModel, ListingStatusEnum } from './listing.model';
import { Listings } from './listings';

/** Catching up reads the whole log from the cursor on, so it has a bound. */
const MAX_EVENTS_BEHIND = 100_000;

const AFTER_DESCRIPTION = "The last position heard, or `marketPosition`. By default, the log's newest.";

@ObjectType({ description: 'What one event did to the market.' })
@Access('anyone')
class MarketChange {
  @Field(() => SafeInt, { description: 'The position of the event in the log. Pass it as `after` to resume.' })
  position!: number;

  @Field(() => ListingStatusEnum, { description: 'What the listings became. A new one is OPEN.' })
  status!: ListingStatus;

  @Field(() => [ListingModel], { description: 'As the event left them: one, unless several VANISHED together.' })
  listings!: ListingModel[];
}

@Resolver()
export class NewsResolver {
  constructor(
    private readonly store: EventStore,
    private readonly listings: Listings,
    private readonly lives: Lives,
  ) {}

  @Query(() => SafeInt, {
    description: 'Ask for it before reading the market, and subscribe after it: no change falls between the two.',
  })
  @Access('anyone')
  marketPosition() {
    return this.store.log.head();
  }

  @Subscription(() => MarketChange, {
    ...EACH_VALUE,
    description: 'Every listing that opens or closes, once and in order.',
  })
  @Access('anyone')
  async marketChanged(@OptionalArg('after', SafeInt, AFTER_DESCRIPTION) after: Maybe<number>) {
    const from = await this.#cursor(after);
    return feed((signal) => this.#changes(storedTypes(...LISTING_EVENTS), null, from, signal));
  }

  @Subscription(() => MarketChange, {
    ...EACH_VALUE,
    description: "Every sale by one of the caller's characters, once and in order.",
  })
  @Access('player')
  async listingSold(
    @Context() { player }: ApiRequest,
    @OptionalArg('after', SafeInt, AFTER_DESCRIPTION) after: Maybe<number>,
  ) {
    const from = await this.#cursor(after);
    return feed((signal) => this.#changes(storedTypes('ItemSold'), player.id, from, signal));
  }

  async #cursor(after: Maybe<number>): Promise<number> {
    const head = await this.store.log.head();
    const cursor = within(after ?? head, 'after', 0, head);
    if (head - cursor <= MAX_EVENTS_BEHIND) return cursor;
    throw badInput('That position is too long ago. Read the market again, and subscribe from now.', 'CURSOR_TOO_OLD');
  }

  async *#changes(types: readonly string[], account: string | null, after: number, signal: AbortSignal) {
    for await (const stored of this.store.follow({ stream: null, after, signal })) {
      for (const { character, position, event } of lifeEventsIn(stored.filter(({ type }) => types.includes(type)))) {
        const { ids, status } = listingChangeOf(event);
        if (ids.length === 0 || (account !== null && (await this.lives.ownerOf(character)) !== account)) continue;
        const read = () => Promise.all(ids.map((id) => this.listings.get(id, position)));
        // Only a subscriber that asks for the listings waits for the read model.
        yield {
          position,
          status,
          get listings() {
            return read();
          },
        };
      }
    }
  }
}
