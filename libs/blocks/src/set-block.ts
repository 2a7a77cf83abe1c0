import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Accounts } from '@rollbook/accounts';
import { found, notFound, refused, type Player } from '@rollbook/api';
import { newId } from '@rollbook/event-store';
import { Blocks } from './blocks';

const MAX_BLOCKS = 1000;

/** Blocks a player, or lifts the block. It does nothing if things already stand so. */
export class SetBlock extends Command<void> {
  constructor(
    readonly sender: Player,
    readonly other: string,
    readonly wanted: boolean,
  ) {
    super();
  }
}

@CommandHandler(SetBlock)
export class SetBlockHandler implements ICommandHandler<SetBlock> {
  constructor(
    private readonly accounts: Accounts,
    private readonly blocks: Blocks,
  ) {}

  async execute({ sender, other, wanted }: SetBlock): Promise<void> {
    const { account } = sender;
    if (other === account) throw refused('CANNOT_BLOCK_YOURSELF', 'A block is for another player.');
    await this.blocks.change(sender, account, [other, wanted], async (list, unit) => {
      // Both accounts are opened, so that an erasure of either meanwhile leaves no row behind.
      for (const id of [account, other]) {
        if (found((await unit.open(this.accounts, id)).state, 'account').erasure) throw notFound('account');
      }
      const held = await this.blocks.of(account, MAX_BLOCKS);
      const block = held.find(({ blocked }) => blocked === other)?.id;
      if (block !== undefined && !wanted) {
        list.add({ type: 'BlockLifted', block });
        unit.changeRows({ table: 'blocks', delete: block });
      } else if (block === undefined && wanted) {
        if (held.length >= MAX_BLOCKS) {
          throw refused('TOO_MANY_BLOCKS', `You block ${MAX_BLOCKS} players. Unblock one first.`);
        }
        const id = newId();
        list.add({ type: 'BlockAdded', block: id });
        unit.changeRows({ table: 'blocks', insert: { id, account, blocked: other, at: unit.now } });
      }
    });
  }
}
