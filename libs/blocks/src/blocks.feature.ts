import { Module } from '@nestjs/common';
import { AccountsModule } from '@rollbook/accounts';
import type { Feature } from '@rollbook/api';
import { sql } from 'kysely';
import { Blocks } from './blocks';
import { BlocksResolver } from './blocks.resolver';
import { SetBlockHandler } from './set-block';
import { blockMigrations, blockTables } from './tables';

@Module({ imports: [AccountsModule], providers: [Blocks, BlocksResolver, SetBlockHandler], exports: [Blocks] })
export class BlocksModule {}

export const blocksFeature: Feature = {
  module: BlocksModule,
  migrations: blockMigrations,
  async exportAccount(store, account) {
    const own = blockTables(store.sql).selectFrom('blocks').where('account', '=', account);
    return { blocks: await own.select(['blocked', 'at']).orderBy('at').execute() };
  },
  eraseAccount: (store, account) => sql`delete from blocks where ${account} in (account, blocked)`.execute(store.sql),
};
