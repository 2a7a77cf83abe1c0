import { describeWith, postgres, startNode } from '@rollbook/harness';
import { range } from 'rollbook/engine';
import { breachesOf, BUY, customer, emptyBackpack, giveCoins, makeCharacter, newcomer, offer } from '../market.fixture';
import { readCharacter, WITHDRAW } from '../market.fixture';
import dungeonServer from '../../../server';

describeWith(['PostgreSQL'], 'races in the market, on two nodes', () => {
  let nodes;
  beforeAll(async () => {
    const first = await startNode(await postgres.create());
    nodes = [first, await startNode(first.env)];
  });
  afterEach(async () => expect(await breachesOf(nodes[0], dungeonServer)).toEqual([]));

  /** Sends all at once, to the nodes in turn, and gives each outcome: OK, or the reason of its error. */
  async function race(commands) {
    const answers = await Promise.all(
      commands.map(([{ player, id }, mutation, listing], index) =>
        player.at(nodes[index % 2]).send(mutation, { id, listing: listing.id }),
      ),
    );
    return answers.map(({ errors }) => (errors ? errors[0].extensions.reason : 'OK'));
  }
  const read = ({ player, id }) => readCharacter(player, id);

  it('gives a listing to just one of 20 buyers', async () => {
    const seller = await newcomer(nodes[0]);
    const buyers = await Promise.all(range(5).map(() => customer(nodes[0], 100)));
    for (const index of range(15)) {
      buyers.push(await makeCharacter(buyers[index].player));
      await giveCoins(nodes[1], buyers.at(-1), 100);
    }
    const listing = await offer(nodes[1], seller, 60);

    const outcomes = await race(buyers.map((buyer) => [buyer, BUY, listing]));

    expect(outcomes.toSorted()).toEqual([...range(19).map(() => 'LISTING_GONE'), 'OK']);
    const after = await Promise.all(buyers.map(read));
    expect(after.map(({ coins, backpack }) => [coins, backpack.length])).toEqual(
      outcomes.map((outcome) => (outcome === 'OK' ? [40, 3] : [100, 2])),
    );
    expect((await read(seller)).coins).toBe(60);
  });

  it('lets 100 coins pay for just one of ten purchases at 60', async () => {
    const buyer = await customer(nodes[0], 100);
    await emptyBackpack(buyer);
    const sellers = [await newcomer(nodes[0])];
    while (sellers.length < 10) sellers.push(await makeCharacter(sellers[0].player));
    const listings = await Promise.all(sellers.map((seller) => offer(nodes[1], seller, 60)));

    const outcomes = await race(listings.map((listing) => [buyer, BUY, listing]));

    expect(outcomes.toSorted()).toEqual(['OK', ...range(9).map(() => 'TOO_FEW_COINS')]);
    expect(await read(buyer)).toMatchObject({ coins: 40, backpack: [listings[outcomes.indexOf('OK')].item] });
    expect((await Promise.all(sellers.map(read))).map(({ coins }) => coins)).toEqual(
      outcomes.map((outcome) => (outcome === 'OK' ? 60 : 0)),
    );
  });

  it('lets either a purchase or a withdrawal through, never both', async () => {
    const [seller, buyer] = [await newcomer(nodes[0]), await customer(nodes[0], 1)];
    const listing = await offer(nodes[0], seller, 1);

    const outcomes = await race([
      [buyer, BUY, listing],
      [seller, WITHDRAW, listing],
    ]);

    expect(outcomes.toSorted()).toEqual(['LISTING_GONE', 'OK']);
  });

  it('does not deadlock when two characters buy from each other', async () => {
    const pair = [await customer(nodes[0], 10), await customer(nodes[0], 10)];
    const listings = [await offer(nodes[0], pair[1], 3), await offer(nodes[1], pair[0], 7)];

    expect(await race(pair.map((buyer, index) => [buyer, BUY, listings[index]]))).toEqual(['OK', 'OK']);
    expect((await Promise.all(pair.map(read))).map(({ coins }) => coins)).toEqual([14, 6]);
  });
});
