import * as fixture from '../scenes.fixture';

const { forgery, fullBackpack, goose, houseReasonFor, ids, inRoom, lamp, reasonFor, scene, sheetIn, student } = fixture;

describe("an admin's removal of a listing", () => {
  const remove = { type: 'RemoveListing', listing: 'l1', reason: 'r1' };
  const listing = (item) => ({ listings: [{ id: 'l1', item, price: 9 }] });
  const reclaim = { type: 'Reclaim', item: 'lamp' };

  it('returns the item to the backpack, even in a fight', () => {
    const after = scene(inRoom({ enemies: [goose(1)] }, listing(lamp))).whenHouse(remove);
    expect(after.events).toMatchObject([{ type: 'ListingRemoved', to: 'BACKPACK', reason: 'r1' }]);
    expect(sheetIn(after)).toMatchObject({ backpack: [lamp], listings: [] });
  });

  it('sends it to lost property when the backpack is full, until the player makes room', () => {
    const removed = scene(student({ ...listing(lamp), backpack: fullBackpack })).whenHouse(remove);
    expect(sheetIn(removed)).toMatchObject({ per: 10, lostProperty: [lamp], listings: [] });
    expect(removed.when(reclaim).refusal.reason).toBe('BACKPACK_FULL');

    const eaten = removed.when({ type: 'Eat', item: 'ration0' });
    expect(fixture.legalIn(eaten.state)).toContainEqual(reclaim);
    expect(sheetIn(eaten.when(reclaim))).toMatchObject({ per: 12, lostProperty: [] });
  });

  it('sends it there too when taking it back would kill', () => {
    const after = scene(student({ ...listing(forgery), wounds: 5 })).whenHouse(remove);
    expect([sheetIn(after).hp, ids(sheetIn(after).lostProperty)]).toEqual([5, ['forgery']]);
  });

  it('needs an open listing', () => {
    expect(houseReasonFor(student(), remove)).toBe('LISTING_GONE');
  });

  it('leaves nothing to reclaim in a fight, or that was never lost', () => {
    expect(reasonFor(inRoom({ enemies: [goose(1)] }, { lostProperty: [lamp] }), reclaim)).toBe('MARKET_CLOSED');
    expect(reasonFor(student(), reclaim)).toBe('NOT_IN_LOST_PROPERTY');
  });
});

describe("an admin's grant", () => {
  const grant = { type: 'GrantItem', itemType: 'CAMPUS_MAP', reason: 'r1' };

  it('makes a new item from the tables', () => {
    const { backpack } = sheetIn(scene(student()).whenHouse({ ...grant, trait: 'ANNOTATED', rarity: 'CUM_LAUDE' }));
    expect(backpack).toMatchObject([{ name: 'annotated campus map cum laude', bonuses: { att: 2, per: 7 } }]);
  });

  it.each([
    ['BACKPACK_FULL', { backpack: fullBackpack }, {}],
    ['FOOD_IS_PLAIN', {}, { itemType: 'NOODLE_RATION', rarity: 'CUM_LAUDE' }],
    ['FATAL_GIFT', { wounds: 5 }, { trait: 'PLAGIARISED' }],
  ])('is refused with %s', (reason, held, change) => {
    expect(houseReasonFor(student(held), { ...grant, ...change })).toBe(reason);
  });
});

describe("an admin's correction of 10 coins", () => {
  const correct = (amount) => scene(student({ coins: 10 })).whenHouse({ type: 'CorrectCoins', amount, reason: 'r1' });

  it.each([
    [5, 15],
    [-10, 0],
  ])('by %i leaves %i', (amount, balance) => {
    expect(correct(amount).events).toEqual([{ type: 'CoinsCorrected', coins: { amount, balance }, reason: 'r1' }]);
    expect(sheetIn(correct(amount)).coins).toBe(balance);
  });

  it.each([
    [-11, 'TOO_FEW_COINS'],
    [0.5, 'FRACTIONAL_AMOUNT'],
    [0, 'ZERO_AMOUNT'],
    [1e10, 'AMOUNT_TOO_LARGE'],
  ])('by %d is refused with %s', (amount, reason) => {
    expect(correct(amount).refusal.reason).toBe(reason);
  });
});
