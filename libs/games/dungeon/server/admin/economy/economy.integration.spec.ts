import { logIn, startNode } from '@rollbook/harness';
import { sql } from 'kysely';
import { act, buy, emptyBackpack, list, mutation, newcomer, read } from '../../../../../admin/src/admin.fixture';
import { readListing } from '../../../../../admin/src/admin.fixture';
import { Lives } from '../../characters/lives';

describe('the economy', () => {
  let node, admin, seller, buyer, item, sold;
  const supply = async () => (await read(admin, 'economy { supply { made destroyed held addsUp } }')).supply;
  const ledger = async (filter) =>
    (await read(admin, `ledger(${filter}) { nodes { kind amount reason item { id } } }`)).nodes;
  const correct = ({ id }, amount) => mutation('correctCoins', { characterId: id, amount, reason: 'A refund.' });

  beforeAll(async () => {
    node = await startNode();
    admin = await logIn(node);
    [seller, buyer] = [await newcomer(node), await newcomer(node)];
    await emptyBackpack(buyer);
    const grant = `mutation { grantItem(characterId: "${seller.id}", type: LAB_COAT, reason: "A prize.") { backpack { id } } }`;
    item = (await admin.ask(grant)).backpack.at(-1);
    await admin.ask(correct(buyer, 100));
    await admin.ask(correct(buyer, -10));
    sold = await list(seller, item, 30);
    await buy(buyer, sold);
  });

  it('counts coins made, destroyed and traded, prices and the richest', async () => {
    expect(await supply()).toEqual({ made: 100, destroyed: 10, held: 90, addsUp: true });
    const { flow, prices, richest } = await read(
      admin,
      'economy(hours: 1) { flow { made destroyed traded } prices { type sales median } richest { id coins } }',
    );
    const total = (name) => flow.reduce((coins, span) => coins + span[name], 0);
    expect([flow.length, total('made'), total('destroyed'), total('traded')]).toEqual([30, 100, 10, 30]);
    expect(prices).toEqual([{ type: 'LAB_COAT', sales: 1, median: 30 }]);
    expect(richest).toEqual([
      { id: buyer.id, coins: 60 },
      { id: seller.id, coins: 30 },
    ]);
  });

  it("shows a trade's two lines, and an admin's reasons", async () => {
    expect(await ledger(`listing: "${sold.id}"`)).toEqual([
      { kind: 'SALE', amount: 30, reason: null, item },
      { kind: 'PURCHASE', amount: -30, reason: null, item },
    ]);
    expect(await ledger('kind: GRANT')).toEqual([{ kind: 'GRANT', amount: null, reason: 'A prize.', item }]);
    expect(await ledger(`character: "${buyer.id}", kind: CORRECTION`)).toMatchObject([
      { amount: -10, reason: 'A refund.' },
      { amount: 100, reason: 'A refund.' },
    ]);
    expect((await admin.fail(correct(buyer, -61))).reason).toBe('TOO_FEW_COINS');
  });

  it("removes a listing, and traces the item's whole life", async () => {
    const listing = await list(buyer, item, 999);
    await admin.ask(mutation('removeListing', { listingId: listing.id, reason: 'A scam.' }));
    expect((await readListing(admin, listing)).status).toBe('REMOVED');
    const { moves } = await read(
      admin,
      `item(id: "${item.id}") { moves { event place price reason character { id } } }`,
    );
    expect(moves.map(({ character, ...move }) => [...Object.values(move), character.id])).toEqual([
      ['ItemGranted', 'BACKPACK', null, 'A prize.', seller.id],
      ['ItemListed', 'MARKET', 30, null, seller.id],
      ['ItemBought', 'BACKPACK', 30, null, buyer.id],
      ['ItemListed', 'MARKET', 999, null, buyer.id],
      ['ListingRemoved', 'BACKPACK', null, 'A scam.', buyer.id],
    ]);
  });

  it('keeps a hidden item secret until its character is gone', async () => {
    let character, hidden;
    // Most rooms hide nothing.
    for (let tries = 0; !hidden && tries < 60; tries++) {
      character = await newcomer(node);
      await act(character, { type: 'StartRun' });
      await act(character, { type: 'Move', to: 1 });
      const { run } = (await node.app.get(Lives).find(character.id)).state;
      hidden = run?.visited.flatMap((room) => room?.hiddenItems ?? [])[0];
    }
    const trace = () => read(admin, `item(id: "${hidden.id}") { moves { place } }`);
    expect(await trace()).toBeNull();
    await admin.ask(mutation('abortMatch', { matchId: character.id, reason: 'A test.' }));
    expect(await trace()).toEqual({ moves: [{ place: 'HIDDEN' }, { place: 'GONE' }] });
  });

  it('says when the coins do not add up', async () => {
    await sql`update characters set coins = coins + 1 where id = ${seller.id}`.execute(node.store.sql);
    expect(await supply()).toEqual({ made: 100, destroyed: 10, held: 91, addsUp: false });
  });
});
