import { wordsOf } from 'rollbook/engine';
import { AdminAction, Actions } from '@rollbook/react/admin/action';
import { AccountLink, TextLink } from '@rollbook/react/admin/links';
import { useQuery } from '@rollbook/react/api/hooks';
import { replayPath } from '@rollbook/react/navigation/paths';
import { useChoice, useFilter, usePaging } from '@rollbook/react/navigation/url-state';
import { Badge } from '@rollbook/react/ui/badge';
import { ChoiceFilter } from '@rollbook/react/ui/choice-filter';
import { Page } from '@rollbook/react/ui/page';
import { PagedTable } from '@rollbook/react/ui/paged-table';
import type { Column } from '@rollbook/react/ui/table';
import { TimeAgo } from '@rollbook/react/ui/time';
import { graphql } from '../../generated';
import type { AdminReportsQuery } from '../../generated/graphql';
import { SeatNames } from '../../matches/seats';
import { Quote, RemoveMessageAction } from '../../moderation/remove-message';
import { PlayerFilter } from '../player-filter';
import { Sanctions } from '../players/sanctions';
import { Standing } from '../players/standing';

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
          messageText
          message {
            id
            removed
            from {
              name
            }
            to {
              id
            }
          }
          match {
            ...MatchRow
          }
          reporter {
            id
            name
          }
          accused {
            ...AccountRow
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

function ReportedMessage({ message, messageText }: Report) {
  if (!message) return null;
  return (
    <>
      {messageText == null ? <span className="text-muted">The message is erased.</span> : <Quote text={messageText} />}
      <p className="flex gap-1.5 empty:hidden">
        {message.to && <Badge>Private</Badge>}
        {message.removed && <Badge>Removed</Badge>}
      </p>
    </>
  );
}

function ReportedMatch({ match, matchId, matchVersion }: Report) {
  if (!matchId || !matchVersion) return null;
  if (!match) return <p>Today’s daily challenge, which can be replayed once the day is over.</p>;
  return (
    <p>
      <TextLink href={replayPath(matchId, { version: matchVersion, viewer: 'spectator' })}>
        {match.game.title} at event {matchVersion}
      </TextLink>
      : <SeatNames seats={match.seats} />
    </p>
  );
}

function Evidence(report: Report) {
  const { reason, reporter, filedAt } = report;
  return (
    <div className="grid max-w-lg min-w-48 justify-items-start gap-1.5">
      <ReportedMessage {...report} />
      <ReportedMatch {...report} />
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

function Remedies(report: Report) {
  const { id, status, accused, reporter, message, messageText } = report;
  if (status === 'DISMISSED') return null;
  const variables = (reason: string) => ({ id, reason });
  const shown = message && !message.removed && messageText != null;
  return (
    <Actions>
      {accused && <Sanctions {...accused} />}
      {status === 'UPHELD' && shown && <RemoveMessageAction {...message} text={messageText} />}
      {status === 'OPEN' && (
        <>
          <AdminAction
            label="Uphold"
            title={`Uphold the report of ${reporter.name}?`}
            description={`It is closed for good${shown ? ', and the message leaves the chat' : ''}. That alone punishes nobody.`}
            document={Uphold}
            variables={variables}
          >
            <Evidence {...report} />
          </AdminAction>
          <AdminAction
            label="Dismiss"
            title={`Dismiss the report of ${reporter.name}?`}
            description="It is closed for good."
            document={Dismiss}
            variables={variables}
          >
            <Evidence {...report} />
          </AdminAction>
        </>
      )}
    </Actions>
  );
}

const COLUMNS: Column<Report>[] = [
  { header: 'Report', cell: (report) => <Evidence {...report} /> },
  {
    header: 'About',
    cell: ({ accused }) =>
      accused && (
        <div className="grid justify-items-start gap-1">
          <AccountLink {...accused} />
          <Standing {...accused} />
        </div>
      ),
  },
  {
    header: 'Status',
    cell: ({ status }) => (
      <Badge dot tone={TONES[status]}>
        {wordsOf(status)}
      </Badge>
    ),
  },
  { header: 'Actions', cell: (report) => <Remedies {...report} />, numeric: true },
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
