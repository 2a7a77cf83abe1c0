import { ReportMatch, ReportMessage, type MessageFields } from 'rollbook/client';
import { Flag, ShieldAlert } from 'lucide-react';
import { useState } from 'react';
import { useMutation } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { Button, IconButton } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';
import { Select, TextField } from '@rollbook/react/ui/field';
import { Form } from '@rollbook/react/ui/form';

const THANKS = <p role="status">Thank you. The admins have it.</p>;

export function ReportMessageDialog({ id: messageId, from, text }: MessageFields) {
  const report = useMutation(ReportMessage, { refresh: false });
  return (
    <Dialog
      trigger={<IconButton small icon={Flag} label="Report this message" className="-my-1 text-edge" />}
      title="Report this message"
      description="The admins will see it, with your name."
    >
      {report.isSuccess ? (
        THANKS
      ) : (
        <Form
          submit="Report"
          status={report}
          onSubmit={(field) => report.mutate({ messageId, reason: field('reason') || null })}
        >
          <blockquote className="border-l-2 border-edge pl-2 text-sm wrap-anywhere">
            <bdi className="font-semibold">{from.name}</bdi>: <bdi>{text}</bdi>
          </blockquote>
          <TextField label="What is wrong (optional)" name="reason" />
        </Form>
      )}
    </Dialog>
  );
}

interface Moment {
  id: string;
  version: number;
  seats: readonly { readonly account?: MessageFields['from'] | null }[];
}

/** Shown only to someone who is logged in, and only if the match has another person in it. */
export function ReportMatchDialog({ small, ...moment }: Moment & { small?: boolean }) {
  const me = useSession().account?.id;
  const others = moment.seats.flatMap(({ account }) => account ?? []).filter(({ id }) => id !== me);
  if (!me || others.length === 0) return null;
  return (
    <Dialog
      trigger={
        <Button small={small} icon={ShieldAlert}>
          Report
        </Button>
      }
      title="Report this match"
      description="For cheating, stalling or abuse. The admins will look at this moment of it, and see your name."
    >
      <MatchReportForm {...moment} others={others} />
    </Dialog>
  );
}

function MatchReportForm({ id: matchId, others, ...moment }: Moment & { others: readonly MessageFields['from'][] }) {
  // The match may go on while the reason is typed.
  const [version] = useState(moment.version);
  const [accountId, setAccountId] = useState(others.length === 1 ? (others[0]?.id ?? null) : null);
  const report = useMutation(ReportMatch, { refresh: false });
  if (report.isSuccess) return THANKS;
  const choices = [
    { value: null, label: 'Nobody in particular' },
    ...others.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <Form
      submit="Send the report"
      status={report}
      onSubmit={(field) => report.mutate({ matchId, version, accountId, reason: field('reason') })}
    >
      <Select label="About" choices={choices} value={accountId} onChange={setAccountId} />
      <TextField label="What is wrong" name="reason" autoComplete="off" required />
    </Form>
  );
}
