import { eventIn, rowsOf, type Projection, type Sql } from '@rollbook/event-store';
import { sql } from 'kysely';
import { auditEventSchema } from '../audit';

export interface AuditRow {
  position: number;
  at: number;
  account: string;
  action: string;
  subject: string;
  /** The id of a text. */
  reason: string | null;
  details: unknown;
}

export const auditTables = (db: Sql) => db.withTables<{ audit_entries: AuditRow }>();

export const auditProjection: Projection = {
  name: 'audit',
  version: 2,
  types: ['AdminActed'],
  tables: `
    create table audit_entries (
      position bigint primary key,
      at bigint not null,
      account text collate "C" not null,
      action text collate "C" not null,
      subject text collate "C" not null,
      reason text collate "C",
      details jsonb
    );
    create index audit_entries_by_account on audit_entries (account, position);
    create index audit_entries_by_subject on audit_entries (subject, position);`,

  async apply(db, events) {
    const rows = events.map((stored) => {
      const { position, at, account } = stored;
      return { position, at, account, ...eventIn(stored, auditEventSchema) };
    });
    await sql`insert into audit_entries select * from ${rowsOf('audit_entries', rows)}`.execute(db);
  },
};
