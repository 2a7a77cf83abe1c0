import { eventIn, idIn, type Projection } from '@rollbook/event-store';
import { sql, type RawBuilder } from 'kysely';
import { accountEventSchema, accountKind } from './account';

/** The accounts that are banned or erased. A ban that has run out keeps its row. */
export const bansProjection: Projection = {
  name: 'bans',
  version: 1,
  types: ['AccountBanned', 'BanLifted', 'AccountErased'],
  tables: `create table bans (account text collate "C" primary key, until bigint);`,

  async apply(db, events) {
    for (const stored of events) {
      const account = idIn(accountKind.category, stored.stream);
      const event = eventIn(stored, accountEventSchema);
      await sql`delete from bans where account = ${account}`.execute(db);
      if (event.type === 'BanLifted') continue;
      await sql`insert into bans values (${account}, ${event.type === 'AccountBanned' ? event.until : null})`.execute(
        db,
      );
    }
  },
};

/** An SQL condition for public lists: the account in this column is neither banned nor erased. */
export function inGoodStanding(column: string, now: number): RawBuilder<boolean> {
  return sql`${sql.ref(column)} not in (select account from bans where until is null or until > ${now})`;
}
