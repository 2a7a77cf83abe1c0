import { decideMatch, publicDice, range } from 'rollbook/engine';
import { dungeon, ITEM_TYPES, purchaseFrom } from '../index';
import { enrolled, house } from '../lives.fixture';

/** Characters that play, trade and meet admins at random. One that ends is replaced. */
export class Town {
  everyone = [];
  #listingCount = 0;

  constructor(seed, size) {
    this.seed = seed;
    this.dice = publicDice('town', seed);
    this.living = range(size).map(() => this.#enrol());
  }

  step() {
    const { dice } = this;
    const local = dice.pick(this.living);
    const view = dungeon.view(local.match.state, 0);
    const { backpack, listings } = view.character;
    const [item, listing] = [backpack, listings].map((things) => (things.length > 0 ? dice.pick(things).id : 'none'));
    const deeds = [
      [120, () => local.act(0, dungeon.bot(view))],
      [15, () => local.act(0, dice.pick(dungeon.legalActions(view, 0)))],
      [
        20,
        () => house(local, { type: 'ListItem', listing: `l${this.#listingCount++}`, item, price: dice.between(0, 9) }),
      ],
      [3, () => house(local, { type: 'WithdrawListing', listing })],
      [15, () => this.#buy(local, dice.pick(this.living))],
      [3, () => house(local, { type: 'RemoveListing', listing, reason: 'r' })],
      [
        8,
        () =>
          house(local, { type: 'GrantItem', itemType: dice.pick(ITEM_TYPES), trait: null, rarity: null, reason: 'r' }),
      ],
      [3, () => house(local, { type: 'CorrectCoins', amount: dice.between(-9, 9), reason: 'r' })],
      [10, () => local.send({ type: 'Resign', seat: 0 })],
      [0.5, () => local.send({ type: 'Abort', reason: 'ADMIN' })],
    ];
    dice.weighted(deeds, ([weight]) => weight)[1]();
    this.living = this.living.map((one) => (one.match.status === 'ACTIVE' ? one : this.#enrol()));
  }

  #enrol() {
    const local = enrolled(`${this.seed}-${this.everyone.length}`);
    this.everyone.push(local);
    return local;
  }

  /** Both halves or neither, as the server appends them. */
  #buy(buyer, seller) {
    const listing = seller.match.state.character.listings[0]?.id ?? 'none';
    const purchase = purchaseFrom(seller.match.state, {
      listing,
      buyer: buyer.match.terms.id,
      seller: seller.match.terms.id,
    });
    if (!purchase.accepted) return;
    const decide = ({ match, context }, action) =>
      decideMatch(dungeon, match, { type: 'ActForHouse', action }, context);
    const [bought, sold] = [decide(buyer, purchase.forBuyer), decide(seller, purchase.forSeller)];
    if (!bought.accepted || !sold.accepted) return;
    buyer.take(bought);
    seller.take(sold);
  }
}
