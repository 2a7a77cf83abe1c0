import { catalog } from '@rollbook/catalog';
import { ACT, readMatch, RESIGN, startNode, stranger } from '@rollbook/harness';
import { verifyRecord } from 'rollbook/engine';
import { act, BUY, buy, champion, customer, giveItem, LIST, list, makeCharacter, newcomer } from '../market.fixture';
import { offer, readCharacter, readListing, searchToDeath, WITHDRAW } from '../market.fixture';

describe('trading', () => {
  let node, seller, buyer, weapon, ration, listing;
  beforeAll(async () => (node = await startNode()));
  beforeEach(async () => {
    [seller, buyer] = await Promise.all([newcomer(node), customer(node, 100)]);
    [weapon, ration] = seller.backpack;
    listing = await list(seller, weapon, 60);
  });

  /** The error of a command, which must have stored nothing. */
  async function refusal({ player, id }, mutation, variables) {
    const head = await node.store.log.head();
    const { code, reason } = await player.fail(mutation, { id, listing: listing.id, ...variables });
    expect(await node.store.log.head()).toBe(head);
    return reason ?? code;
  }

  it('moves coins and item in one commit, and both lives still verify', async () => {
    const bought = await buy(buyer, listing);

    expect(bought).toMatchObject({ id: buyer.id, coins: 40, backpack: [...buyer.backpack, weapon] });
    expect(await readCharacter(buyer.player, seller.id)).toMatchObject({ coins: 60, backpack: [ration] });
    expect(await readListing(stranger(node), listing, 'status buyer { id }')).toEqual({
      status: 'SOLD',
      buyer: { id: buyer.id },
    });
    const { events } = await node.store.log.page((await node.store.log.head()) - 3, 3);
    expect(events.map(({ type }) => type)).toEqual(['dungeon.ItemBought', 'dungeon.ItemSold', 'PlayerNotified']);
    expect(events[0].commitFirst).toBe(events[2].commitFirst);
    for (const { player, id } of [buyer, seller]) {
      await player.ask(RESIGN, { id });
      expect(verifyRecord(catalog, (await readMatch(player, id, 'record')).record).match.status).toBe('FINISHED');
    }
  });

  it('gives a withdrawn item back, and a new id when it is listed again', async () => {
    expect((await readCharacter(seller.player, seller.id, 'listings { id }')).listings).toEqual([{ id: listing.id }]);
    expect((await seller.player.ask(WITHDRAW, { listing: listing.id })).backpack).toEqual([ration, weapon]);
    const dearer = await list(seller, weapon, 99);

    expect(dearer.id).not.toBe(listing.id);
    expect(await refusal(buyer, BUY, {})).toBe('LISTING_GONE');
    expect(await refusal(seller, WITHDRAW, {})).toBe('LISTING_GONE');
  });

  it('gives each repeated command its first answer, and charges once', async () => {
    const listRation = { id: seller.id, item: ration.id, price: 7, commandId: 'list' };
    const listed = await seller.player.ask(LIST, listRation);
    const purchase = { id: buyer.id, listing: listed.id, commandId: 'buy' };
    const [bought, twin] = await Promise.all([buyer.player.ask(BUY, purchase), buyer.player.ask(BUY, purchase)]);
    const withdrawal = { listing: listing.id, commandId: 'withdraw' };
    const withdrawn = await seller.player.ask(WITHDRAW, withdrawal);
    await searchToDeath(seller);

    expect([twin, await buyer.player.ask(BUY, purchase)]).toEqual([bought, bought]);
    expect(await seller.player.ask(LIST, listRation)).toEqual(listed);
    expect(await seller.player.ask(WITHDRAW, withdrawal)).toEqual(withdrawn);
    expect((await readCharacter(buyer.player, buyer.id)).coins).toBe(93);
    expect(await refusal(buyer, BUY, { commandId: 'buy' })).toBe('COMMAND_ID_REUSED');
  });

  it('refuses a bad price or an item that is not carried', async () => {
    const listAt = (price, item = ration.id) => refusal(seller, LIST, { item, price });
    expect(await listAt(-1)).toBe('NEGATIVE_PRICE');
    expect(await listAt(1_000_000_001)).toBe('PRICE_TOO_HIGH');
    expect(await listAt(Number.MAX_SAFE_INTEGER)).toBe('PRICE_TOO_HIGH');
    expect(await listAt(1.5)).toBe('FRACTIONAL_NUMBER');
    const inline = `mutation { listItem(characterId: "${seller.id}", itemId: "${ration.id}", price: 0.5) { id } }`;
    expect(await seller.player.fail(inline)).toMatchObject({ code: 'BAD_USER_INPUT', reason: 'FRACTIONAL_NUMBER' });
    for (const price of [1e300, 'ten']) expect(await listAt(price)).toBe('BAD_USER_INPUT');
    for (const item of [weapon.id, buyer.backpack[0].id, 'ab\0sent']) expect(await listAt(1, item)).toBe('NOT_CARRIED');
    expect(await listAt(1, 'x'.repeat(65))).toBe('BAD_USER_INPUT');
  });

  it("refuses another player's character, and one that is not there", async () => {
    const impostor = { player: buyer.player, id: seller.id };
    expect(await refusal(impostor, LIST, { item: ration.id, price: 0 })).toBe('NOT_YOUR_CHARACTER');
    expect(await refusal(impostor, WITHDRAW, {})).toBe('NOT_YOUR_CHARACTER');
    expect(await refusal({ player: seller.player, id: buyer.id }, BUY, {})).toBe('NOT_YOUR_CHARACTER');
    expect(await refusal({ ...buyer, id: 'no\0one' }, BUY, {})).toBe('NOT_FOUND');
    for (const unknown of ['', 'no\0ne', 'no-such']) {
      expect(await refusal(buyer, BUY, { listing: unknown })).toBe('NOT_FOUND');
      expect(await refusal(buyer, WITHDRAW, { listing: unknown })).toBe('NOT_FOUND');
      expect(await readListing(buyer.player, { id: unknown })).toBeNull();
    }
  });

  it('refuses a listing of the same account, whichever of its characters buys', async () => {
    listing = await list(seller, ration, 0);
    expect(await refusal(seller, BUY, {})).toBe('OWN_LISTING');
    expect(await refusal(await makeCharacter(seller.player), BUY, {})).toBe('OWN_LISTING');
  });

  it('refuses too few coins, a full backpack, and a listing that was just sold', async () => {
    expect(await refusal(await customer(node, 59), BUY, {})).toBe('TOO_FEW_COINS');
    const { capacity } = (await readCharacter(buyer.player, buyer.id, 'sheet { capacity }')).sheet;
    for (let held = 2; held < capacity; held++) await giveItem(node, buyer, 'NOODLE_RATION');
    expect(await refusal(buyer, BUY, {})).toBe('BACKPACK_FULL');
    await buy(await customer(node, 60), listing);
    expect(await refusal(buyer, BUY, {})).toBe('LISTING_GONE');
  });

  it('is closed to a character in a fight, which is paid all the same', async () => {
    const fighter = await champion(node);
    const coat = await offer(node, fighter, 5);
    await act(fighter, { type: 'StartRun' });
    await act(fighter, { type: 'Move', to: 1 });

    expect(await refusal(fighter, WITHDRAW, { listing: coat.id })).toBe('MARKET_CLOSED');
    expect(await refusal(fighter, BUY, {})).toBe('MARKET_CLOSED');
    await buy(buyer, coat);
    expect((await readCharacter(buyer.player, fighter.id)).coins).toBe(5);
  });

  it('is over for the dead and the retired, whose listings vanish', async () => {
    await searchToDeath(seller);

    expect((await readListing(buyer.player, listing)).status).toBe('VANISHED');
    expect(await refusal(buyer, BUY, {})).toBe('LISTING_GONE');
    expect(await refusal(seller, WITHDRAW, {})).toBe('CHARACTER_DEAD');
    expect(await refusal(seller, LIST, { item: ration.id, price: 1 })).toBe('CHARACTER_DEAD');
    expect(await refusal(seller, BUY, {})).toBe('CHARACTER_DEAD');
    await buyer.player.ask(RESIGN, { id: buyer.id });
    expect(await refusal(buyer, BUY, {})).toBe('CHARACTER_RETIRED');
  });

  it('tells a seller that died of listing that its listing has vanished', async () => {
    const bottle = await giveItem(node, seller, 'HOT_WATER_BOTTLE');
    await act(seller, { type: 'StartRun' });
    const { hp } = (await readCharacter(seller.player, seller.id, 'sheet { hp }')).sheet;
    for (let left = hp; left > 2; left--) await act(seller, { type: 'Search' });

    expect((await list(seller, bottle, 1)).status).toBe('VANISHED');
    expect((await readCharacter(seller.player, seller.id, 'death { cause }')).death).toEqual({ cause: 'LIST' });
  });

  it("takes none of the market's actions through act, and generates no mutation for them", async () => {
    const reason = 'none';
    const item = (await readMatch(seller.player, seller.id, 'view')).view.character.listings[0].item;
    const { description, ...bare } = item;
    const actions = [
      { type: 'ListItem', listing: 'mine', item: ration.id, price: 1 },
      { type: 'WithdrawListing', listing: listing.id },
      { type: 'BuyItem', listing: 'theirs', item: bare, price: 0, seller: buyer.id },
      { type: 'CollectPayment', listing: listing.id, buyer: buyer.id },
      { type: 'RemoveListing', listing: listing.id, reason },
      { type: 'GrantItem', itemType: 'LAB_COAT', reason },
      { type: 'CorrectCoins', amount: 1000, reason },
    ];
    const { mutationType } = await seller.player.ask('{ __schema { mutationType { fields { name } } } }');
    const mutations = mutationType.fields.map(({ name }) => name);

    expect(mutations).toContain('dungeonStartRun');
    for (const action of actions) {
      expect(await refusal(seller, ACT, { action })).toBe('BAD_USER_INPUT');
      expect(mutations).not.toContain(`dungeon${action.type}`);
    }
  });
});
