import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Accounts, Texts } from '@rollbook/accounts';
import { found, refused, typedText, type Maybe, type Player } from '@rollbook/api';
import { EventStore, Streams, type Unit } from '@rollbook/event-store';
import stableJson from 'safe-stable-stringify';
import { Removals } from '../removals';
import { reportKind, type Complaint, type Report, type ReportEvent, type Verdict } from './report';
import { ReportModel } from './report.model';

export const MAX_REASON_LENGTH = 500;

@Injectable()
export class Reports extends Streams<Report, ReportEvent> {
  constructor(
    store: EventStore,
    private readonly accounts: Accounts,
    private readonly removals: Removals,
    private readonly texts: Texts,
  ) {
    super(store, reportKind);
  }

  /** `accuse` checks the subject and names whom the report is about. Reporting a thing again gives the first report. */
  async file(
    sender: Player,
    about: { subject: Complaint['subject']; named?: Maybe<string>; reason: Maybe<string> },
    accuse: () => Promise<string | null>,
  ): Promise<ReportModel> {
    const { subject, named = null } = about;
    const reporter = sender.account;
    const rule = { what: 'A reason', max: MAX_REASON_LENGTH, multiline: true, mayBeEmpty: subject.kind === 'MESSAGE' };
    const text = typedText(about.reason ?? '', rule);
    const id = hash('sha256', stableJson([reporter, subject, named])).slice(0, 32);

    const versions = await this.change(sender, id, text, async (report, unit) => {
      if (report.state) return;
      const accused = await accuse();
      if (accused === reporter) throw refused('CANNOT_REPORT_YOURSELF', 'A report is about another player.');
      const reason = text === '' ? null : this.texts.write(unit, await unit.open(this.accounts, reporter), text);
      report.add({ type: 'ReportFiled', reporter, accused, subject, reason });
    });
    return new ReportModel(await this.after(versions));
  }

  /** Adds to the command in `unit`, so that it commits with an audit entry. Upholding removes a reported message. */
  async close(unit: Unit, id: string, verdict: Verdict): Promise<void> {
    const report = await unit.open(this, id);
    if (found(report.state, 'report').status !== 'OPEN') throw refused('REPORT_CLOSED', 'That report is closed.');
    report.add({ type: 'ReportClosed', verdict });
    const { subject } = report.existing;
    if (verdict === 'UPHELD' && subject.kind === 'MESSAGE') await this.removals.remove(unit, subject);
  }
}
