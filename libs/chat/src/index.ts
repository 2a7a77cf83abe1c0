export { chatFeature, ChatModule } from './chat.feature';
export { Conversations } from './conversations';
export { placeOfMessage } from './message.model';
export { Mutes } from './mutes';
export { Removals } from './removals';
export { FindReports } from './reports/find-reports';
export type { ReportStatus, Verdict } from './reports/report';
export { ReportConnection, ReportModel, ReportStatusEnum } from './reports/report.model';
export { Reports } from './reports/reports';
