import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Matches, type Player } from 'rollbook/server';
import type { Life } from '../../characters/life';
import { demandOwner, Lives } from '../../characters/lives';
import { sellerOf } from './listing-id';

export class WithdrawListing extends Command<Life> {
  constructor(
    readonly sender: Player,
    readonly listing: string,
  ) {
    super();
  }
}

@CommandHandler(WithdrawListing)
export class WithdrawListingHandler implements ICommandHandler<WithdrawListing> {
  constructor(
    private readonly matches: Matches,
    private readonly lives: Lives,
  ) {}

  async execute({ sender, listing }: WithdrawListing): Promise<Life> {
    const versions = await this.matches.change(
      sender,
      sellerOf(listing),
      ['withdraw', listing],
      async (stream, unit) => {
        demandOwner(await this.lives.characterIn(stream.state, 'listing'), sender);
        await this.lives.actForHouse(unit, stream, { type: 'WithdrawListing', listing });
      },
    );
    return this.lives.after(versions);
  }
}
