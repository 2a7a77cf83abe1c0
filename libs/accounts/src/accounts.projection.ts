import { eventIn, idIn, rowsOf, type Projection } from '@rollbook/event-store';
import { sql } from 'kysely';
import { accountEventSchema, accountKind } from './account';
import { accountTables, type AccountTables } from './tables';

export const accountsProjection: Projection = {
  name: 'accounts',
  version: 2,
  types: [
    'AccountRegistered',
    'GuestRegistered',
    'NameChanged',
    'EmailChanged',
    'EmailConfirmed',
    'PasswordChanged',
    'IdentityLinked',
    'RoleChanged',
  ],
  tables: `
    create table accounts (
      id text collate "C" primary key,
      position bigint not null unique,
      registered_at bigint not null,
      name_text text collate "C" not null,
      name_claim text collate "C" not null,
      email_text text collate "C",
      email_confirmed boolean not null,
      secured boolean not null,
      admin boolean not null
    );
    create index accounts_by_name on accounts (name_claim);
    create index accounts_of_admins on accounts (id) where admin;`,

  async apply(db, events) {
    const registered: AccountTables['accounts'][] = [];
    const changes: [string, Partial<AccountTables['accounts']>][] = [];
    for (const stored of events) {
      const id = idIn(accountKind.category, stored.stream) ?? '';
      const event = eventIn(stored, accountEventSchema);
      if (event.type === 'NameChanged')
        changes.push([id, { name_text: event.name.text, name_claim: event.name.claim }]);
      if (event.type === 'EmailChanged') changes.push([id, { email_text: event.email.text, email_confirmed: false }]);
      if (event.type === 'EmailConfirmed') changes.push([id, { email_confirmed: true }]);
      if (event.type === 'GuestRegistered') changes.push([id, { email_text: null, email_confirmed: false }]);
      if (event.type === 'PasswordChanged' || event.type === 'IdentityLinked') changes.push([id, { secured: true }]);
      if (event.type === 'RoleChanged') changes.push([id, { admin: event.admin }]);
      if (event.type === 'AccountRegistered') {
        registered.push({
          id,
          position: stored.position,
          registered_at: stored.at,
          name_text: event.name.text,
          name_claim: event.name.claim,
          email_text: event.email?.text ?? null,
          email_confirmed: false,
          secured: false,
          admin: false,
        });
      }
    }
    if (registered.length > 0)
      await sql`insert into accounts select * from ${rowsOf('accounts', registered)}`.execute(db);
    for (const [id, change] of changes) {
      await accountTables(db).updateTable('accounts').set(change).where('id', '=', id).execute();
    }
  },
};
