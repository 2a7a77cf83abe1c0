import { dungeon, isFatal, isFatalToBuy } from '../index';
import { enrolled, house, playBotUntil } from '../lives.fixture';
import * as fixture from '../scenes.fixture';

const { bottle, coat, forgery, goose, HIT, inRoom, item, lamp, ration, rule, shake, student } = fixture;
const { scene, sheetIn, typesIn, viewIn } = fixture;

const flask = item('flask', 'UNLABELLED_FLASK');
const hot = item('hot', 'METRE_RULE', { trait: 'OVERCLOCKED' });

describe('a character dies the moment its HP is 0', () => {
  // In each case, `wounds` is the least number of wounds with which the action kills.
  it.each([
    ['SEARCH', { type: 'Search' }, 9, {}, {}],
    ['PICK_UP', { type: 'PickUp', item: 'forgery' }, 5, { items: [forgery] }, {}],
    ['DROP', { type: 'Drop', item: 'bottle' }, 10, {}, { backpack: [bottle] }],
    ['EQUIP', { type: 'Equip', item: 'hot' }, 8, {}, { backpack: [hot] }],
    ['UNEQUIP', { type: 'Unequip', item: 'coat' }, 10, {}, { backpack: [coat], equipped: ['coat'] }],
    ['USE', { type: 'Use', item: 'flask' }, 8, {}, { backpack: [flask] }],
    ['WEAR_OFF', { type: 'Move', to: 4 }, 10, {}, { inEffect: [shake] }],
    ['WEAR_OFF', { type: 'FinishRun' }, 10, { at: 31, pendingXp: 50 }, { inEffect: [shake] }],
    ['RECLAIM', { type: 'Reclaim', item: 'forgery' }, 5, {}, { lostProperty: [forgery] }],
  ])('by %s, and the view warns of %j', (cause, action, wounds, room, belongings) => {
    const doomed = scene(inRoom(room, { ...belongings, wounds }));
    expect(isFatal(viewIn(doomed), action)).toBe(true);
    expect(viewIn(doomed.when(action))).toMatchObject({
      status: 'DEAD',
      death: { cause, item: action.item ? { id: action.item } : null, room: { number: room.at ?? 5 } },
      character: { hp: 0, xp: 0 },
    });

    const spared = scene(inRoom(room, { ...belongings, wounds: wounds - 1 }));
    expect(isFatal(viewIn(spared), action)).toBe(false);
    expect(sheetIn(spared.when(action, { rolls: cause === 'SEARCH' ? [20] : [] })).hp).toBe(1);
  });

  it('by listing its HP bonus, and that listing vanishes at once', () => {
    const before = scene(student({ wounds: 10, backpack: [bottle, lamp] }));
    expect(sheetIn(before).backpack).toMatchObject([{ fatalToList: true }, { fatalToList: false }]);
    expect(before.whenHouse({ type: 'ListItem', listing: 'l1', item: 'bottle', price: 1 }).events).toMatchObject([
      { type: 'ItemListed' },
      { type: 'CharacterDied', death: { cause: 'LIST', run: null, room: null }, listings: ['l1'] },
    ]);
  });

  it('by withdrawing an HP penalty', () => {
    const listings = [forgery, lamp].map((one) => ({ id: one.id, item: one, price: 1 }));
    const before = scene(student({ wounds: 5, listings }));
    expect(sheetIn(before).listings).toMatchObject([{ fatalToWithdraw: true }, { fatalToWithdraw: false }]);
    expect(before.whenHouse({ type: 'WithdrawListing', listing: 'forgery' }).state.death.cause).toBe('WITHDRAW');
  });

  it('by buying an HP penalty, which it has paid for', () => {
    const before = scene(student({ wounds: 5, coins: 10 }));
    const wearable = item('wearable', 'LAB_COAT', { trait: 'PLAGIARISED' });
    expect([forgery, wearable, lamp].map((one) => isFatalToBuy(sheetIn(before), one))).toEqual([true, false, false]);
    expect(
      before.whenHouse({ type: 'BuyItem', listing: 'l', item: forgery, price: 4, seller: 's' }).events,
    ).toMatchObject([
      { type: 'ItemBought', coins: { amount: -4, balance: 6 } },
      { type: 'CharacterDied', death: { cause: 'BUY' }, coins: { amount: -6, balance: 0 } },
    ]);
  });

  it('so that enemies do not strike after a fatal search', () => {
    const after = scene(inRoom({ enemies: [goose(1)] }, { wounds: 9 })).when({ type: 'Search' });
    expect(typesIn(after)).toEqual(['RoomSearched', 'RunEnded', 'CharacterDied']);
  });
});

describe('the end of a life', () => {
  const owned = { xp: 70, coins: 12, backpack: [rule], listings: [{ id: 'l1', item: lamp, price: 5 }] };
  const estate = { xp: 70, coins: { amount: -12, balance: 0 }, items: ['rule', 'lamp'], listings: ['l1'] };
  const nothingLeft = { coins: 0, xp: 70, backpack: [], listings: [] };
  const folded = (state, events) => ({ state: events.reduce(dungeon.evolve, state) });

  it('by death ends the run, and takes items, listings, coins and pending XP', () => {
    const room = { enemies: [goose(1)], items: [ration], hiddenItems: [coat], pendingXp: 30 };
    const after = scene(inRoom(room, { ...owned, wounds: 9 })).when({ type: 'Move', to: 6 }, { rolls: [HIT] });
    const death = { cause: 'BLOW', enemy: 'PEST', item: null, run: 1, room: { number: 5, name: 'Office 5' } };
    expect(after.events).toMatchObject([
      { type: 'EnemiesStruck', hp: -1 },
      { type: 'RunEnded', result: 'DIED', pendingXp: 30, xp: 70, leftBehind: ['ration', 'coat'] },
      { type: 'CharacterDied', death, ...estate },
    ]);
    expect(viewIn(after)).toMatchObject({ run: null, marketOpen: false, character: nothingLeft });
    expect(dungeon.outcome(after.state)).toEqual({ reason: 'DEATH', winners: [], ranks: [1], scores: [70] });
  });

  it('by death is final', () => {
    const local = playBotUntil(enrolled('mortal'), () => false);
    expect(local.match.outcome.reason).toBe('DEATH');
    expect(local.act(0, { type: 'StartRun' }).reason).toBe('MATCH_OVER');
    expect(house(local, { type: 'CorrectCoins', amount: 1, reason: 'r' }).reason).toBe('MATCH_OVER');
  });

  it('by resigning takes the same, and keeps the XP as the score', () => {
    const { events } = dungeon.resign(student(owned));
    expect(events).toEqual([{ type: 'CharacterRetired', ...estate }]);
    const after = folded(student(owned), events);
    expect(viewIn(after)).toMatchObject({ status: 'RETIRED', character: nothingLeft });
    expect(dungeon.outcome(after.state)).toMatchObject({ reason: 'RETIREMENT', scores: [70] });
  });

  it('by resigning is refused during a run', () => {
    expect(dungeon.resign(inRoom()).reason).toBe('IN_RUN');
  });

  it("by an admin's abort takes the same, even during a run", () => {
    const events = dungeon.abort(inRoom({}, owned));
    expect(events).toMatchObject([
      { type: 'RunEnded', result: 'ABORTED' },
      { type: 'CharacterExpelled', ...estate },
    ]);
    expect(viewIn(folded(inRoom({}, owned), events))).toMatchObject({ status: 'EXPELLED', character: nothingLeft });
  });

  it('has nothing to undo before the character is made', () => {
    expect(dungeon.abort(fixture.unmade)).toEqual([]);
  });
});
