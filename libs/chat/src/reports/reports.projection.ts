import { eventIn, idIn, rowsOf, type Projection, type Sql } from '@rollbook/event-store';
import { sql } from 'kysely';
import { reportEventSchema, reportKind, type ReportStatus } from './report';

type ReportRow = { id: string; position: number; status: ReportStatus; accused: string | null };

export const reportTables = (db: Sql) => db.withTables<{ reports: ReportRow }>();

export const reportsProjection: Projection = {
  name: 'reports',
  version: 1,
  types: ['ReportFiled', 'ReportClosed'],
  tables: `
    create table reports (
      id text collate "C" primary key,
      position bigint not null unique,
      status text collate "C" not null,
      accused text collate "C"
    );
    create index reports_by_status on reports (status, position);
    create index reports_by_accused on reports (accused, position);`,

  async apply(db, events) {
    const filed: ReportRow[] = [];
    const closed: Pick<ReportRow, 'id' | 'status'>[] = [];
    for (const stored of events) {
      const id = idIn(reportKind.category, stored.stream) ?? '';
      const event = eventIn(stored, reportEventSchema);
      if (event.type === 'ReportClosed') closed.push({ id, status: event.verdict });
      else filed.push({ id, position: stored.position, status: 'OPEN', accused: event.accused });
    }
    await sql`insert into reports select * from ${rowsOf('reports', filed)}`.execute(db);
    await sql`update reports r set status = c.status from ${rowsOf('reports', closed)} c where r.id = c.id`.execute(db);
  },
};
