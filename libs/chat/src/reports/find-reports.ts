import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { found, mapPage, positionCursor, readPage, type Maybe, type Page, type PageArgs } from '@rollbook/api';
import { couldBeId, EventStore } from '@rollbook/event-store';
import type { ReportStatus } from './report';
import { ReportModel } from './report.model';
import { Reports } from './reports';
import { reportsProjection, reportTables } from './reports.projection';

export interface ReportFilter {
  readonly status?: Maybe<ReportStatus>;
  readonly accused?: Maybe<string>;
}

/** Newest first. For admins alone: a report shows its message, even a private one. */
export class FindReports extends Query<Page<ReportModel>> {
  constructor(
    readonly filter: ReportFilter,
    readonly page: PageArgs,
  ) {
    super();
  }
}

@QueryHandler(FindReports)
export class FindReportsHandler implements IQueryHandler<FindReports> {
  constructor(
    private readonly store: EventStore,
    private readonly reports: Reports,
  ) {}

  async execute({ filter: { status, accused }, page }: FindReports): Promise<Page<ReportModel>> {
    const byPosition = { schema: positionCursor, of: ({ position }: { position: number }) => position };
    const rows = await readPage(page, byPosition, async (limit, before) => {
      if (accused != null && !couldBeId(accused)) return [];
      let query = reportTables(await this.store.read(reportsProjection))
        .selectFrom('reports')
        .select(['id', 'position']);
      if (status != null) query = query.where('status', '=', status);
      if (accused != null) query = query.where('accused', '=', accused);
      if (before !== null) query = query.where('position', '<', before);
      return query.orderBy('position', 'desc').limit(limit).execute();
    });
    return mapPage(rows, async ({ id }) => new ReportModel(found(await this.reports.load(id), 'report')));
  }
}
