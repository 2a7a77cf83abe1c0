import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { EventStore, Matches, type Player } from 'rollbook/server';
import { lifeEventsIn } from '../../characters/life';
import { demandOwner, Lives } from '../../characters/lives';
import { closingsBy, listingsOpenedBy } from '../books/listings';
import type { ListingRow } from '../books/tables';
import { newListingId } from './listing-id';

export class ListItem extends Command<ListingRow> {
  constructor(
    readonly sender: Player,
    readonly character: string,
    readonly offer: { item: string; price: number },
  ) {
    super();
  }
}

@CommandHandler(ListItem)
export class ListItemHandler implements ICommandHandler<ListItem> {
  constructor(
    private readonly store: EventStore,
    private readonly matches: Matches,
    private readonly lives: Lives,
  ) {}

  async execute({ sender, character, offer }: ListItem): Promise<ListingRow> {
    const versions = await this.matches.change(sender, character, ['list', offer], async (stream, unit) => {
      demandOwner(await this.lives.characterIn(stream.state), sender);
      await this.lives.actForHouse(unit, stream, { type: 'ListItem', listing: newListingId(character), ...offer });
    });

    // Answered from the command's stored events, which are the same for a repeat, and show if listing killed the
    // seller.
    const stream = this.matches.nameOf(character);
    const [before = 0, after = 0] = versions[stream] ?? [];
    const events = lifeEventsIn(await this.store.log.stream(stream, before, after - before));
    const [listing] = listingsOpenedBy(events);
    if (!listing) throw new Error('The command listed nothing.');
    return { ...listing, ...closingsBy(events).find(({ id }) => id === listing.id) };
  }
}
