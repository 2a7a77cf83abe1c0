import { sum } from 'rollbook/engine';
import { coinChangeOf, dungeon, itemMovesOf, itemsCreatedBy, listingsClosedBy } from '../index';
import { Town } from '../market/town.fixture';
import { eventSchema } from './events';

/** What a projection would keep. It reads events and never a state. */
class Books {
  balances = new Map();
  places = new Map();
  listings = new Map();
  created = new Set();
  minted = 0;
  #read = new Map();

  catchUp(local) {
    const owner = local.match.terms.id;
    for (const { event } of local.entries.slice(this.#read.get(owner) ?? 0)) {
      if (event.type === 'Played') this.#enter(owner, event.event);
    }
    this.#read.set(owner, local.entries.length);
  }

  #enter(owner, event) {
    const coins = coinChangeOf(event);
    if (coins) {
      expect(coins.balance).toBe((this.balances.get(owner) ?? 0) + coins.amount);
      expect(coins.balance).toBeGreaterThanOrEqual(0);
      this.balances.set(owner, coins.balance);
      if (event.type !== 'ItemBought' && event.type !== 'ItemSold') this.minted += coins.amount;
    }
    for (const { id } of itemsCreatedBy(event)) {
      if (this.created.has(id)) throw new Error(`${id} was created twice.`);
      this.created.add(id);
    }
    for (const { item, place, room } of itemMovesOf(event)) {
      if (!this.created.has(item)) throw new Error(`${item} was never created.`);
      if (place === 'GONE') this.places.delete(item);
      else this.places.set(item, `${item} ${owner} ${place} ${room}`);
    }
    if (event.type === 'ItemListed')
      this.listings.set(event.listing, { id: event.listing, item: event.item, price: event.price });
    for (const listing of listingsClosedBy(event)) this.listings.delete(listing);
  }
}

function placesIn({ match: { terms, state } }) {
  const { backpack, inEffect, listings, lostProperty } = state.character;
  const at = (items, place, room = null) => items.map(({ id }) => `${id} ${terms.id} ${place} ${room}`);
  return [
    ...at(backpack, 'BACKPACK'),
    ...at(inEffect, 'IN_EFFECT'),
    ...at(
      listings.map(({ item }) => item),
      'MARKET',
    ),
    ...at(lostProperty, 'LOST_PROPERTY'),
    ...(state.run?.visited ?? []).flatMap((room, number) =>
      room ? [...at(room.items, 'FLOOR', number), ...at(room.hiddenItems, 'HIDDEN', number)] : [],
    ),
  ];
}

describe('books kept from the events of a trading town', () => {
  const town = new Town('bank', 5);

  it('always put each item in its one place, list what is listed, and add up to the coins held', () => {
    const books = new Books();
    for (let step = 1; step <= 2500; step++) {
      town.step();
      town.everyone.forEach((local) => books.catchUp(local));
      if (step % 20 !== 0) continue;
      const characters = town.everyone.map(({ match }) => match.state.character);
      const byId = (one, other) => one.id.localeCompare(other.id);
      expect([...books.places.values()].sort()).toEqual(town.everyone.flatMap(placesIn).sort());
      expect([...books.listings.values()].sort(byId)).toEqual(
        characters.flatMap(({ listings }) => listings).sort(byId),
      );
      expect(sum(characters.map(({ coins }) => coins))).toBe(books.minted);
    }

    const events = town.everyone.flatMap((local) => local.events);
    const allTypes = eventSchema.options.map((option) => option.shape.type.value);
    expect(new Set(events.map(({ type }) => type))).toEqual(new Set(allTypes));
    const sentences = events.map((event) => dungeon.describe(dungeon.redact(event, 0), () => 'Kim'));
    expect(sentences.filter((one) => !/^[A-Z].*\.$/.test(one) || /undefined|null|NaN|\[object/.test(one))).toEqual([]);
  });
});
