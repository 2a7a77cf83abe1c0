import { streamKind } from '@rollbook/event-store';
import { z } from 'zod';

const subjectSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('MESSAGE'), lobby: z.string(), number: z.int() }),
  z.object({ kind: z.literal('MATCH'), match: z.string(), version: z.int() }),
]);

const complaintSchema = z.object({
  reporter: z.string(),
  accused: z.string().nullable(),
  subject: subjectSchema,
  /** The id of a text. */
  reason: z.string().nullable(),
});

const verdictSchema = z.enum(['UPHELD', 'DISMISSED']);

export const reportEventSchema = z.discriminatedUnion('type', [
  complaintSchema.extend({ type: z.literal('ReportFiled') }),
  z.object({ type: z.literal('ReportClosed'), verdict: verdictSchema }),
]);

export type ReportEvent = z.infer<typeof reportEventSchema>;
export type Complaint = z.infer<typeof complaintSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
export type ReportStatus = 'OPEN' | Verdict;

export interface Report extends Complaint {
  readonly status: ReportStatus;
  readonly filedAt: number;
}

function evolve(report: Report | null, event: ReportEvent, at: number): Report {
  if (event.type === 'ReportFiled') {
    const { type, ...complaint } = event;
    return { ...complaint, status: 'OPEN', filedAt: at };
  }
  if (!report) throw new Error('A report must begin with ReportFiled.');
  return { ...report, status: event.verdict };
}

export const reportKind = streamKind('report', reportEventSchema, evolve);
