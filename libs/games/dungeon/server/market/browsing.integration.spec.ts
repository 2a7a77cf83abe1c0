import { describeEach, embedded, postgres, RESIGN, startNode, stranger, until } from '@rollbook/harness';
import { actForHouse, allPages, breachesOf, buy, customer, emptyBackpack, newcomer, offer } from './market.fixture';
import { PAGE_INFO, WITHDRAW } from './market.fixture';
import dungeonServer from '../../server';

const MARKET = `query ($filter: ListingFilter, $order: ListingOrder, $after: String) {
  market(filter: $filter, order: $order, first: 2, after: $after) { nodes { item { type } } ${PAGE_INFO} }
}`;
const CHANGE = 'position status listings { id status }';
const CHANGES = `subscription ($after: SafeInt) { marketChanged(after: $after) { ${CHANGE} } }`;
const SOLD = `subscription ($after: SafeInt) { listingSold(after: $after) { listings { id price buyer { id } } } }`;

describeEach([embedded, postgres], 'the market', (way) => {
  let node, visitor, seller, buyer, sold, withdrawn, start;
  const browse = async (variables) => (await allPages(visitor, MARKET, variables)).map(({ item }) => item.type);

  beforeAll(async () => {
    node = await startNode(await way.create());
    visitor = stranger(node);
    [seller, buyer] = [await newcomer(node), await customer(node, 100)];
    await Promise.all([seller, buyer].map(emptyBackpack));
    start = await visitor.ask('{ marketPosition }');
    sold = [await offer(node, seller, 30), await offer(node, seller, 0), await offer(node, seller, 11)];
    for (const listing of sold.toReversed()) await buy(buyer, listing);
    withdrawn = await offer(node, seller, 1);
    await seller.player.ask(WITHDRAW, { listing: withdrawn.id });
    await offer(node, seller, 20, 'HOCKEY_STICK');
    await offer(node, seller, 20, 'LAB_COAT', { rarity: 'CUM_LAUDE' });
    await offer(node, seller, 1_000_000_000, 'CEREMONIAL_MACE', { rarity: 'MAGNA_CUM_LAUDE' });
    await offer(node, seller, 20, 'READING_LAMP', { trait: 'TENURED' });
    await offer(node, seller, 0, 'NOODLE_RATION');
  });

  const [STICK, COAT, MACE] = ['HOCKEY_STICK', 'LAB_COAT', 'CEREMONIAL_MACE'];
  const [LAMP, RATION] = ['READING_LAMP', 'NOODLE_RATION'];

  it.each([
    [null, [RATION, LAMP, MACE, COAT, STICK]],
    ['OLDEST', [STICK, COAT, MACE, LAMP, RATION]],
    ['CHEAPEST', [RATION, STICK, COAT, LAMP, MACE]],
    ['DEAREST', [MACE, LAMP, COAT, STICK, RATION]],
    ['MOST_ATT', [MACE, COAT, STICK, RATION, LAMP]],
    ['MOST_DEF', [MACE, COAT, LAMP, RATION, STICK]],
    ['MOST_PER', [MACE, LAMP, COAT, RATION, STICK]],
    ['MOST_HP', [LAMP, MACE, COAT, RATION, STICK]],
  ])('pages its open listings in the order %s, through ties', async (order, types) => {
    expect(await browse({ order })).toEqual(types);
  });

  it.each([
    [{ class: 'WEAPON' }, [MACE, STICK]],
    [{ type: COAT }, [COAT]],
    [{ rarity: 'CUM_LAUDE' }, [COAT]],
    [{ trait: 'TENURED' }, [LAMP]],
    [{ minAtt: 2, maxPrice: 20 }, [COAT, STICK]],
    [{ minDef: 4 }, [MACE, COAT]],
    [{ minPer: 3 }, [MACE]],
    [{ minHp: 5 }, [LAMP, MACE]],
    [{ minPrice: 21 }, [MACE]],
    [{ maxPrice: 0 }, [RATION]],
    [{ text: ' LAUDE  cum ' }, [MACE, COAT]],
    [{ text: '', class: null, minPrice: 20 }, [LAMP, MACE, COAT, STICK]],
    [{ text: "%' or '_" }, []],
  ])('filters by %j', async (filter, types) => {
    expect(await browse({ filter })).toEqual(types);
  });

  it('refuses a cursor of another order, a forged one, and a search that is too long', async () => {
    const { endCursor } = (await visitor.ask(MARKET, { order: 'CHEAPEST' })).pageInfo;
    const bad = [{ order: 'DEAREST', after: endCursor }, { after: 'nonsense' }, { filter: { text: 'x'.repeat(101) } }];
    for (const variables of bad)
      expect(await visitor.fail(MARKET, variables)).toMatchObject({ code: 'BAD_USER_INPUT' });
  });

  it("lists an account's own listings by status", async () => {
    const pricesOf = async (player, args) =>
      (await player.ask(`{ me { listings${args} { nodes { price } } } }`)).listings.nodes.map(({ price }) => price);
    expect(await pricesOf(seller.player, '')).toEqual([0, 20, 1_000_000_000, 20, 20]);
    expect(await pricesOf(seller.player, '(status: SOLD)')).toEqual([11, 0, 30]);
    expect(await pricesOf(seller.player, '(status: null)')).toHaveLength(9);
    expect(await pricesOf(buyer.player, '')).toEqual([]);
  });

  it('keeps the sales of an item type, and its prices by day', async () => {
    const sales = `query ($type: DungeonItemType, $after: String) {
      sales(filter: { type: $type }, first: 2, after: $after) { nodes { price closedAt } ${PAGE_INFO} }
    }`;
    const history = `query ($days: Int) { priceHistory(type: LAB_COAT, days: $days) { day sales low median high turnover } }`;
    const coats = await allPages(visitor, sales, { type: COAT });
    const day = coats[0].closedAt.slice(0, 10);

    expect(coats.map(({ price }) => price)).toEqual([30, 0, 11]);
    expect(await allPages(visitor, sales, { type: MACE })).toEqual([]);
    expect(await visitor.ask(history)).toEqual([{ day, sales: 3, low: 0, median: 11, high: 30, turnover: 41 }]);
    expect(await visitor.fail(history, { days: 367 })).toMatchObject({ code: 'BAD_USER_INPUT' });
    node.clock.advance(86_400_000);
    expect(await visitor.ask(history, { days: 1 })).toEqual([]);
  });

  it("keeps each character's ledger", async () => {
    const ledger = `query ($id: ID!, $after: String) {
      character(id: $id) { ledger(first: 3, after: $after) { nodes { kind amount balance listing { id } } ${PAGE_INFO} } }
    }`;
    const linesOf = async ({ id }) =>
      (await allPages(visitor, ledger, { id }, (character) => character.ledger)).map(Object.values);
    const [thirty, gift, eleven] = sold.map(({ id }) => ({ id }));

    expect(await linesOf(buyer)).toEqual([
      ['PURCHASE', -30, 59, thirty],
      ['PURCHASE', 0, 89, gift],
      ['PURCHASE', -11, 89, eleven],
      ['CORRECTION', 100, 100, null],
    ]);
    expect((await linesOf(seller))[0]).toEqual(['SALE', 30, 41, thirty]);
  });

  it('tells every change once and in order, each listing as it then was, and resumes from any of them', async () => {
    const heard = visitor.subscribe(CHANGES, { after: start });
    await until(() => heard.values.length === 13);
    const leaver = await newcomer(node);
    const [removed, ...left] = [
      await offer(node, leaver, 1),
      await offer(node, leaver, 2),
      await offer(node, leaver, 3),
    ];
    await actForHouse(node, leaver, { type: 'RemoveListing', listing: removed.id });
    await leaver.player.ask(RESIGN, { id: leaver.id });
    await until(() => heard.values.at(-1).status === 'VANISHED');

    const change = (status, ...listings) => ({ status, listings: listings.map(({ id }) => ({ id, status })) });
    expect(heard.values.slice(0, 8)).toMatchObject([
      ...sold.map((listing) => change('OPEN', listing)),
      ...sold.toReversed().map((listing) => change('SOLD', listing)),
      change('OPEN', withdrawn),
      change('WITHDRAWN', withdrawn),
    ]);
    expect(heard.values.slice(16)).toMatchObject([change('REMOVED', removed), change('VANISHED', ...left)]);
    const resumed = visitor.subscribe(CHANGES, { after: heard.values[4].position });
    await until(() => resumed.values.length === 13);
    expect(resumed.values).toEqual(heard.values.slice(5));
    const early = visitor.subscribe(CHANGES, { after: 1e9 });
    expect(await until(() => early.errors[0])).toMatchObject({ code: 'BAD_USER_INPUT' });
  });

  it("tells a seller of its own sales, and of nobody else's", async () => {
    const [other, patron] = [await newcomer(node), await customer(node, 8)];
    const heard = other.player.subscribe(SOLD, { after: start });
    const listing = await offer(node, other, 8, 'CAMPUS_MAP');
    await buy(patron, listing);

    await until(() => heard.values.length > 0);
    expect(heard.values).toEqual([{ listings: [{ id: listing.id, price: 8, buyer: { id: patron.id } }] }]);
    const inboxOf = async ({ player }) =>
      (await player.ask('{ me { notifications { nodes { text path } } } }')).notifications.nodes;
    expect(await until(async () => (await inboxOf(other))[0])).toEqual({
      text: `Your ${listing.item.name} has sold for 8 coins.`,
      path: `/play/dungeon/market/?as=${other.id}`,
    });
    expect(await inboxOf(patron)).toEqual([]);
    const anonymous = visitor.subscribe(SOLD);
    expect(await until(() => anonymous.errors[0])).toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  it('passes its checks', async () => {
    expect(await breachesOf(node, dungeonServer)).toEqual([]);
  });

  it.each([
    ['a coin from nowhere', `update coin_ledger set balance = balance + 1 where kind = 'SALE'`, /lines add up to/],
    ['a seller who was not paid', `delete from coin_ledger where kind = 'SALE' and amount = 0`, /not paid for/],
    ['a payment for no sale', `update listings set status = 'WITHDRAWN' where price = 30`, /not paid for/],
    ['a listing left open after its sale', `update listings set status = 'OPEN' where price = 30`, /one open listing/],
    ['a listed item with no listing', `delete from listings where type = 'READING_LAMP'`, /one open listing/],
    ['an item in the wrong hands', `update items set character = 'thief' where place = 'BACKPACK'`, /its last move/],
    [
      'an item that was bought twice',
      `insert into item_moves select item, position + 1, at, event, 'twin', place from item_moves where event = 'ItemBought'`,
      /went from BACKPACK with \w+ to BACKPACK with twin/,
    ],
  ])('has a check that finds %s', async (_, damage, breach) => {
    expect(await breachesOf(node, dungeonServer, damage)).toContainEqual(expect.stringMatching(breach));
  });
});
