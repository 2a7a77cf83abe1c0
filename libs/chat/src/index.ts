export { chatFeature, ChatModule } from './chat.feature';
export { Mutes } from './mutes';
export { FindReports, type ReportFilter } from './reports/find-reports';
export type { ReportStatus, Verdict } from './reports/report';
export { ReportConnection, ReportModel, ReportStatusEnum } from './reports/report.model';
export { Reports } from './reports/reports';
export { reportsProjection, reportTables } from './reports/reports.projection';
