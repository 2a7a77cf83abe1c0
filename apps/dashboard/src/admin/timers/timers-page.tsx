import { wordsOf } from 'rollbook/engine';
import { AdminAction } from '@rollbook/react/admin/action';
import { Stats } from '@rollbook/react/admin/stats';
import { useQuery } from '@rollbook/react/api/hooks';
import { useChoice, usePaging } from '@rollbook/react/navigation/url-state';
import { Badge } from '@rollbook/react/ui/badge';
import { ChoiceFilter } from '@rollbook/react/ui/choice-filter';
import { ShortId } from '@rollbook/react/ui/code';
import { Page } from '@rollbook/react/ui/page';
import { PagedTable } from '@rollbook/react/ui/paged-table';
import type { Column } from '@rollbook/react/ui/table';
import { TimeAgo } from '@rollbook/react/ui/time';
import { graphql } from '../../generated';
import type { AdminTimersQuery } from '../../generated/graphql';
import { TimerCounts } from './timer-counts';

const AdminTimers = graphql(`
  query AdminTimers($state: TimerState, $after: String) {
    admin {
      timers(state: $state, after: $after) {
        nodes {
          kind
          subject
          dueAt
          state
          attempts
          error
          retryAt
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);
const RetryTimer = graphql(`
  mutation RetryTimer($kind: String!, $subject: ID!, $reason: String!) {
    retryTimer(kind: $kind, subject: $subject, reason: $reason)
  }
`);

const STATES = ['DUE', 'OVERDUE', 'FAILED'] as const;
const TONES = { DUE: 'neutral', OVERDUE: 'warn', FAILED: 'bad' } as const;
/** The page polls, since no event tells it when a timer becomes overdue or fails. */
const LIVE = { refetchEveryMs: 2000, keepPrevious: true };

const COLUMNS: Column<AdminTimersQuery['admin']['timers']['nodes'][number]>[] = [
  { header: 'Kind', cell: ({ kind }) => <span className="font-medium">{kind}</span> },
  { header: 'For', cell: ({ subject }) => <ShortId id={subject} />, minor: true },
  { header: 'Due', cell: ({ dueAt }) => <TimeAgo at={dueAt} /> },
  {
    header: 'State',
    cell: ({ state }) => (
      <Badge dot tone={TONES[state]}>
        {wordsOf(state)}
      </Badge>
    ),
  },
  {
    header: 'Last failure',
    cell: ({ error, attempts, retryAt }) =>
      retryAt && (
        <div className="max-w-md text-xs wrap-anywhere">
          {error}
          <p className="text-muted">
            Attempt {attempts}. The next is <TimeAgo at={retryAt} />.
          </p>
        </div>
      ),
  },
  {
    header: 'Actions',
    numeric: true,
    cell: ({ kind, subject, state }) =>
      state === 'FAILED' && (
        <AdminAction
          label="Retry"
          title={`Retry this ${kind} timer`}
          description="A worker runs it within a second."
          document={RetryTimer}
          variables={(reason) => ({ kind, subject, reason })}
        />
      ),
  },
];

export function TimersPage() {
  const [state] = useChoice('state', STATES);
  const counts = useQuery(TimerCounts, {}, LIVE).data?.admin.timerCounts;
  const query = useQuery(AdminTimers, { state, after: usePaging().after }, LIVE);
  return (
    <Page
      title="Timers and jobs"
      lead="All that falls due, soonest first. Each timer becomes a job shortly before its time."
      actions={<ChoiceFilter name="state" label="State" values={STATES} />}
    >
      <Stats stats={{ Due: counts?.due, Overdue: counts?.overdue, Failed: counts?.failed }} />
      <PagedTable
        label="Timers"
        query={query}
        pick={({ admin }) => admin.timers}
        columns={COLUMNS}
        keyOf={({ kind, subject }) => `${kind} ${subject}`}
        empty={state ? `No timer is ${state.toLowerCase()}` : 'No timer is set'}
      />
    </Page>
  );
}
