export { chatFeature, ChatModule } from './chat.feature';
export { Mutes } from './mutes';
export { FindReports } from './reports/find-reports';
export type { ReportStatus, Verdict } from './reports/report';
export { ReportConnection, ReportModel, ReportStatusEnum } from './reports/report.model';
export { Reports } from './reports/reports';
