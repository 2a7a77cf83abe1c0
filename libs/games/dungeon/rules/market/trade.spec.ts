import { range } from 'rollbook/engine';
import { actionSchema, houseActionSchema, purchaseFrom } from '../index';
import * as fixture from '../scenes.fixture';

const { fullBackpack, goose, houseReasonFor, ids, inRoom, lamp, rule, scene, sheetIn, student, viewIn } = fixture;

const offer = { id: 'l1', item: lamp, price: 30 };
const list = { type: 'ListItem', listing: 'l2', item: 'rule', price: 5 };
const withdraw = { type: 'WithdrawListing', listing: 'l1' };
const buy = { type: 'BuyItem', listing: 'l9', item: fixture.coat, price: 30, seller: 'seller' };
const collect = { type: 'CollectPayment', listing: 'l1', buyer: 'buyer' };
const trader = { coins: 30, backpack: [rule], equipped: ['rule'], listings: [offer] };
const offers = (count) => range(count).map((index) => ({ ...offer, id: `many${index}` }));

describe('listing', () => {
  it('unequips the item, takes it out of the backpack and ends its bonus', () => {
    expect(sheetIn(scene(student(trader)).whenHouse(list))).toMatchObject({
      ...{ att: 10, per: 10, damage: 1, backpack: [], sources: [] },
      listings: [offer, { id: 'l2', item: rule, price: 5 }],
    });
  });

  it.each([0, 1_000_000_000])('takes a price of %i', (price) => {
    expect(scene(student(trader)).whenHouse({ ...list, price }).events).toMatchObject([{ type: 'ItemListed', price }]);
  });

  it.each([
    ['NEGATIVE_PRICE', { price: -1 }],
    ['FRACTIONAL_PRICE', { price: 2.5 }],
    ['PRICE_TOO_HIGH', { price: 1_000_000_001 }],
    ['PRICE_TOO_HIGH', { price: 1e300 }],
    ['NOT_CARRIED', { item: 'lamp' }],
    ['LISTING_ID_TAKEN', { listing: 'l1' }],
  ])('is refused with %s for %j', (reason, change) => {
    expect(houseReasonFor(student(trader), { ...list, ...change })).toBe(reason);
  });

  it('stops at 10 listings, counting lost property', () => {
    const reasonWith = (held) => houseReasonFor(student({ ...trader, ...held }), list);
    expect(reasonWith({ listings: offers(9) })).toBeUndefined();
    expect(reasonWith({ listings: offers(10) })).toBe('TOO_MANY_LISTINGS');
    expect(reasonWith({ listings: offers(9), lostProperty: [lamp] })).toBe('TOO_MANY_LISTINGS');
  });
});

describe('withdrawing', () => {
  it('puts the item back in the backpack', () => {
    const sheet = sheetIn(scene(student(trader)).whenHouse(withdraw));
    expect([ids(sheet.backpack), sheet.listings, sheet.per]).toEqual([['rule', 'lamp'], [], 12]);
  });

  it('needs a free slot', () => {
    expect(houseReasonFor(student({ ...trader, backpack: fullBackpack }), withdraw)).toBe('BACKPACK_FULL');
  });
});

describe('a purchase', () => {
  const deal = { listing: 'l1', buyer: 'buyer', seller: 'seller' };

  it('moves the coins one way, and the item with its own values the other', () => {
    const heirloom = { ...lamp, bonuses: { att: 3, def: 0, per: 0, hp: 0 } };
    const seller = student({ coins: 1, listings: [{ ...offer, item: heirloom }] });
    const { forBuyer, forSeller } = purchaseFrom(seller, deal);

    const bought = scene(student({ coins: 30 })).whenHouse(forBuyer);
    expect(bought.events).toMatchObject([{ type: 'ItemBought', seller: 'seller', coins: { amount: -30, balance: 0 } }]);
    expect(sheetIn(bought)).toMatchObject({ coins: 0, att: 13, backpack: [heirloom] });

    const sold = scene(seller).whenHouse(forSeller);
    expect(sold.events).toMatchObject([{ type: 'ItemSold', buyer: 'buyer', coins: { amount: 30, balance: 31 } }]);
    expect(sheetIn(sold)).toMatchObject({ coins: 31, backpack: [], listings: [] });
  });

  it.each([
    ['TOO_FEW_COINS', { coins: 29 }, {}],
    ['BACKPACK_FULL', { backpack: fullBackpack }, {}],
    ['OWN_LISTING', {}, { listing: 'l1' }],
    ['NEGATIVE_PRICE', {}, { price: -30 }],
  ])('is refused with %s', (reason, held, change) => {
    expect(houseReasonFor(student({ ...trader, ...held }), { ...buy, ...change })).toBe(reason);
  });

  it.each([withdraw, collect])('finds the listing gone after $type, as does a withdrawal', (first) => {
    const { state } = scene(student(trader)).whenHouse(first);
    const reasons = [houseReasonFor(state, withdraw), houseReasonFor(state, collect), purchaseFrom(state, deal).reason];
    expect(reasons).toEqual(['LISTING_GONE', 'LISTING_GONE', 'LISTING_GONE']);
  });
});

describe('the market', () => {
  const [calm, fighting] = [inRoom({}, trader), inRoom({ enemies: [goose(1)] }, trader)];

  it.each([list, withdraw, buy])('takes $type in a run only while no enemy is in the room', (action) => {
    expect([calm, fighting].map((state) => houseReasonFor(state, action))).toEqual([undefined, 'MARKET_CLOSED']);
  });

  it('says in the view whether it is open', () => {
    expect([student(), calm, fighting].map((state) => viewIn({ state }).marketOpen)).toEqual([true, true, false]);
  });

  it('pays a seller in the middle of a fight', () => {
    expect(sheetIn(scene(fighting).whenHouse(collect)).coins).toBe(60);
  });

  it('has no action that a player can send', () => {
    const typesOf = (schema) => schema.options.map((option) => option.shape.type.value);
    expect(typesOf(houseActionSchema).filter((type) => typesOf(actionSchema).includes(type))).toEqual([]);
    expect(actionSchema.safeParse(collect).success).toBe(false);
  });
});
