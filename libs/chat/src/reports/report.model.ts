import { Field, ID, Int, ObjectType, registerEnumType } from '@nestjs/graphql';
import { Access, connectionOf, DateTime } from '@rollbook/api';
import type { Folded } from '@rollbook/event-store';
import type { Report } from './report';

export const ReportStatusEnum = { OPEN: 'OPEN', UPHELD: 'UPHELD', DISMISSED: 'DISMISSED' } as const;
registerEnumType(ReportStatusEnum, {
  name: 'ReportStatus',
  description: 'What has become of a report.',
  valuesMap: {
    OPEN: { description: 'It waits for an admin.' },
    UPHELD: { description: 'An admin agreed with it.' },
    DISMISSED: { description: 'An admin found nothing wrong.' },
  },
});

@ObjectType('Report', { description: 'A complaint about a message or a match. Only its author and admins get one.' })
@Access('player')
export class ReportModel {
  readonly state: Report;

  @Field(() => ID, { description: 'Never changes.' })
  readonly id: string;

  constructor({ id, state }: Folded<Report>) {
    this.id = id;
    this.state = state;
  }

  @Field(() => ReportStatusEnum, { description: 'What has become of it.' })
  get status() {
    return this.state.status;
  }

  @Field(() => DateTime, { description: 'When it was made.' })
  get filedAt() {
    return this.state.filedAt;
  }

  @Field(() => ID, { nullable: true, description: 'For a report of a match: which one.' })
  get matchId() {
    return this.state.subject.kind === 'MATCH' ? this.state.subject.match : null;
  }

  @Field(() => Int, { nullable: true, description: 'For a report of a match: the moment to look at, with Match.at.' })
  get matchVersion() {
    return this.state.subject.kind === 'MATCH' ? this.state.subject.version : null;
  }
}

export const ReportConnection = connectionOf(ReportModel, 'Report');
