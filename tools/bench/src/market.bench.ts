import { dungeon, itemsCreatedBy, type Item } from '@rollbook/dungeon';
import { encodeEvent, itemAt, LocalMatch, playOut, publicDice, range } from 'rollbook/engine';
import { newId, type StoredEvent } from '@rollbook/event-store';
import { marketProjection } from '@rollbook/dungeon/server/market/books/market.projection';
import { newListingId } from '@rollbook/dungeon/server/market/trade/listing-id';
import { Matches } from '@rollbook/matches';
import type { Server } from '@rollbook/server';
import { sql } from 'kysely';
import { z } from 'zod';
import { makeCharacter } from './characters';
import { median, report, scaled, timeEach } from './measure';
import { withPostgres, withServer } from './stage';

const LISTINGS = scaled(100_000);
const READS = scaled(60);
const SELLERS = 40;
const BATCH = 2000;
const DIFFERENT_ITEMS = 2000;

const SEARCHES = {
  'no filter': {},
  'a class, cheapest first': { filter: { class: 'WEAPON' }, order: 'CHEAPEST' },
  'a class, a rarity and a price range': {
    filter: { class: 'ARMOUR', rarity: 'MAGNA_CUM_LAUDE', minPrice: 100, maxPrice: 500 },
  },
  'a high bonus, cheapest first': { filter: { minAtt: 10 }, order: 'CHEAPEST' },
  'a common word, most DEF first': { filter: { text: 'laude' }, order: 'MOST_DEF' },
  'two words and a price limit': { filter: { text: 'tenured coat', maxPrice: 200 } },
  'a rare combination, dearest first': { filter: { class: 'TRINKET', rarity: 'SUMMA_CUM_LAUDE' }, order: 'DEAREST' },
  'a class whose items come late in the order': { filter: { class: 'FOOD' }, order: 'MOST_DEF' },
  'a filter that nothing meets': { filter: { class: 'FOOD', minAtt: 1 }, order: 'CHEAPEST' },
};

const MARKET = `query ($filter: ListingFilter, $order: ListingOrder, $after: String) {
  market(filter: $filter, order: $order, first: 20, after: $after) {
    nodes { id price item { name class rarity bonuses { att def per hp } } seller { id name } }
    pageInfo { hasNextPage endCursor }
  }
}`;
const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() });
const answerSchema = z.object({ data: z.object({ market: z.object({ pageInfo }) }) });

/** What the bot comes across, so that types, traits and rarities are as common as in play. */
function itemsFromPlay(): Item[] {
  const items: Item[] = [];
  for (let life = 0; items.length < scaled(DIFFERENT_ITEMS); life++) {
    const local = new LocalMatch(dungeon, { seed: `bench ${life}` });
    playOut(local);
    items.push(...local.events.flatMap(itemsCreatedBy));
  }
  return items;
}

/** Only reading is timed, so the events go straight to the projection, with no commands behind them. */
async function stock(server: Server): Promise<void> {
  const sellers = await Promise.all(range(SELLERS).map((index) => makeCharacter(server, `seller-${index}`)));
  const items = itemsFromPlay();
  const dice = publicDice('market');
  const listed = (position: number): StoredEvent => {
    const { id, seats } = itemAt(sellers, position % SELLERS).terms;
    const item = { ...itemAt(items, position % items.length), id: newId() };
    const event = { type: 'ItemListed', listing: newListingId(id), item, price: dice.between(0, 1000) };
    const origin = { account: itemAt(seats, 0).account, requestId: null, cause: null, at: Date.now() };
    const place = { position, version: position, commitFirst: position, commitLast: position };
    const stream = server.app.get(Matches).nameOf(id);
    return { ...encodeEvent(dungeon, { type: 'Played', event }), ...origin, ...place, stream };
  };
  const db = await server.store.read(marketProjection);
  for (let done = 0; done < LISTINGS; done += BATCH) {
    const events = range(Math.min(BATCH, LISTINGS - done)).map((index) => listed(done + index + 1));
    await marketProjection.apply(db, events);
  }
  await sql`vacuum analyze listings`.execute(db);
}

/** Pages on through the results, and starts again at their end. */
async function timePages({ url }: Server, search: object): Promise<number[]> {
  let after: string | null = null;
  return timeEach(READS, async () => {
    const body = JSON.stringify({ query: MARKET, variables: { ...search, after } });
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    const { hasNextPage, endCursor } = answerSchema.parse(await response.json()).data.market.pageInfo;
    after = hasNextPage ? endCursor : null;
  });
}

async function browsing(server: Server): Promise<void> {
  await stock(server);
  await timePages(server, {});
  console.log(`  A page of 20 with its sellers, over HTTP, among ${LISTINGS.toLocaleString('en')} open listings:`);
  const medians = [];
  for (const [name, search] of Object.entries(SEARCHES)) {
    const ms = median(await timePages(server, search));
    medians.push(ms);
    report(`${name}, median`, ms, 'ms');
  }
  report('the slowest of these (the target is under 20)', Math.max(...medians), 'ms');
}

await withPostgres((url) => withServer(url, browsing));
