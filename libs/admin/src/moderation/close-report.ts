import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Maybe, Player } from '@rollbook/api';
import { ReportModel, Reports, type Verdict } from '@rollbook/chat';
import { Audit } from '../audit';

export class CloseReport extends Command<ReportModel> {
  constructor(
    readonly admin: Player,
    readonly report: string,
    readonly verdict: Verdict,
    readonly reason: Maybe<string>,
  ) {
    super();
  }
}

@CommandHandler(CloseReport)
export class CloseReportHandler implements ICommandHandler<CloseReport> {
  constructor(
    private readonly audit: Audit,
    private readonly reports: Reports,
  ) {}

  async execute({ admin, report: id, verdict, reason }: CloseReport): Promise<ReportModel> {
    const action = verdict === 'UPHELD' ? 'UpholdReport' : 'DismissReport';
    const entry = { action, subject: this.reports.nameOf(id), reason };
    const versions = await this.audit.perform(admin, entry, (unit) => this.reports.close(unit, id, verdict));
    return new ReportModel(await this.reports.after(versions, id));
  }
}
