import { useQuery } from '../../api/hooks';
import { graphql } from '../../generated';
import type { AdminReportsQuery } from '../../generated/graphql';
import { replayPath } from '../../replay/paths';
import { Badge } from '../../ui/badge';
import { ChoiceFilter } from '../../ui/choice-filter';
import { Page } from '../../ui/page';
import type { Column } from '../../ui/table';
import { TimeAgo } from '../../ui/time';
import { useChoice, useFilter, usePaging } from '../../ui/url-state';
import { wordsOf } from '../../ui/words';
import { Action, Actions } from '../parts/action';
import { AccountLink, To } from '../parts/links';
import { PagedTable } from '../parts/paged-table';
import { PlayerFilter } from '../parts/player-filter';
import { BanAction, MuteAction } from '../players/sanctions';

const AdminReports = graphql(`
  query AdminReports($status: ReportStatus, $accused: ID, $after: String) {
    admin {
      reports(status: $status, accused: $accused, after: $after) {
        nodes {
          id
          status
          filedAt
          reason
          matchId
          matchVersion
          message {
            text
            to {
              id
            }
          }
          reporter {
            id
            name
          }
          accused {
            id
            name
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);
const Uphold = graphql(`
  mutation UpholdReport($id: ID!, $reason: String!, $commandId: ID) {
    upholdReport(reportId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);
const Dismiss = graphql(`
  mutation DismissReport($id: ID!, $reason: String!, $commandId: ID) {
    dismissReport(reportId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);

type Report = AdminReportsQuery['admin']['reports']['nodes'][number];

const STATUSES = ['OPEN', 'UPHELD', 'DISMISSED'] as const;
const TONES = { OPEN: 'info', UPHELD: 'warn', DISMISSED: 'neutral' } as const;

function Evidence({ message, matchId, matchVersion, reason, reporter, filedAt }: Report) {
  return (
    <div className="grid max-w-lg min-w-48 justify-items-start gap-1.5">
      {message && (
        <blockquote className="border-l-2 border-edge pl-2 wrap-anywhere whitespace-pre-wrap">
          {message.to && (
            <>
              <Badge>Private</Badge>{' '}
            </>
          )}
          {message.text == null ? <span className="text-muted">Erased</span> : <bdi>{message.text}</bdi>}
        </blockquote>
      )}
      {matchId && matchVersion && (
        <To href={replayPath(matchId, { version: matchVersion, viewer: 'spectator' })}>
          The match at version {matchVersion}
        </To>
      )}
      <p className="text-xs wrap-anywhere text-muted">
        Reported by <AccountLink {...reporter} /> <TimeAgo at={filedAt} />
        {reason && (
          <>
            : <bdi>{reason}</bdi>
          </>
        )}
      </p>
    </div>
  );
}

function Verdicts({ id, accused }: Report) {
  const variables = (reason: string) => ({ id, reason });
  return (
    <Actions>
      {accused && <MuteAction {...accused} />}
      {accused && <BanAction {...accused} />}
      <Action
        label="Uphold"
        title="Uphold this report?"
        description="It is closed for good. That alone punishes nobody."
        document={Uphold}
        variables={variables}
      />
      <Action
        label="Dismiss"
        title="Dismiss this report?"
        description="It is closed for good."
        document={Dismiss}
        variables={variables}
      />
    </Actions>
  );
}

const COLUMNS: Column<Report>[] = [
  { header: 'Report', cell: (report) => <Evidence {...report} /> },
  { header: 'About', cell: ({ accused }) => accused && <AccountLink {...accused} /> },
  {
    header: 'Status',
    cell: ({ status }) => (
      <Badge dot tone={TONES[status]}>
        {wordsOf(status)}
      </Badge>
    ),
  },
  { header: 'Actions', cell: (report) => report.status === 'OPEN' && <Verdicts {...report} />, numeric: true },
];

export function ModerationPage() {
  const [status] = useChoice('status', STATUSES);
  const [accused] = useFilter('account');
  const query = useQuery(AdminReports, { status, accused, after: usePaging().after }, { keepPrevious: true });
  return (
    <Page
      title="Moderation"
      lead="Messages and moments of matches that players have reported, newest first."
      actions={
        <>
          <ChoiceFilter name="status" label="Status" values={STATUSES} />
          <PlayerFilter label="About" />
        </>
      }
    >
      <PagedTable
        label="Reports"
        query={query}
        pick={({ admin }) => admin.reports}
        columns={COLUMNS}
        keyOf={({ id }) => id}
        empty={(status ?? accused) ? 'No report fits these filters' : 'Nothing has been reported'}
      />
    </Page>
  );
}
