import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { counted } from 'rollbook/engine';
import { accepted, Accounts, EventStore, found, isBarred, Matches, refused, type Player } from 'rollbook/server';
import { Notifier, type Unit } from 'rollbook/server';
import { purchaseFrom } from '../../../rules';
import { ownerOf, type Life } from '../../characters/life';
import { demandAlive, demandOwner, Lives } from '../../characters/lives';
import { sellerOf } from './listing-id';

export class BuyListing extends Command<Life> {
  constructor(
    readonly sender: Player,
    readonly buyer: string,
    readonly listing: string,
  ) {
    super();
  }
}

/** One append to both characters' streams, each at the version that was decided on: all of it happens, or none. */
@CommandHandler(BuyListing)
export class BuyListingHandler implements ICommandHandler<BuyListing> {
  constructor(
    private readonly store: EventStore,
    private readonly matches: Matches,
    private readonly lives: Lives,
    private readonly accounts: Accounts,
    private readonly notifier: Notifier,
  ) {}

  async execute(command: BuyListing): Promise<Life> {
    const { sender, buyer, listing } = command;
    const seller = sellerOf(listing);
    const versions = await this.store.execute({
      sender,
      payload: ['buy', buyer, listing],
      locks: [...new Set([buyer, seller])].map((id) => this.matches.nameOf(id)),
      decide: (unit) => this.#trade(unit, command, seller),
    });
    return this.lives.after(versions, buyer);
  }

  async #trade(unit: Unit, { sender, buyer, listing }: BuyListing, seller: string): Promise<void> {
    const buying = await unit.open(this.matches, buyer);
    const buyersLife = await this.lives.characterIn(buying.state);
    demandOwner(buyersLife, sender);
    demandAlive(buyersLife);

    const selling = seller === buyer ? buying : await unit.open(this.matches, seller);
    const sellersLife = await this.lives.characterIn(selling.state, 'listing');
    const purchase = accepted(purchaseFrom(sellersLife.state, { listing, buyer, seller }));
    if (ownerOf(sellersLife) === sender.account) {
      throw refused('OWN_LISTING', 'You cannot buy from a character of your own.');
    }
    if (isBarred(found(await this.accounts.load(ownerOf(sellersLife)), 'account').state, unit.now)) {
      throw refused('LISTING_GONE', 'That item is no longer on offer.');
    }
    await this.lives.actForHouse(unit, buying, purchase.forBuyer);
    await this.lives.actForHouse(unit, selling, purchase.forSeller);
    const { item, price } = purchase.forBuyer;
    const text = `Your ${item.name} has sold for ${counted(price, 'coin')}.`;
    this.notifier.notify(unit, ownerOf(sellersLife), { text, path: `/play/dungeon/market/?as=${seller}` });
  }
}
