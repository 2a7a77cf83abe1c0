import { counted } from 'rollbook/engine';
import { TextLink } from '@rollbook/react/admin/links';
import { useQuery } from '@rollbook/react/api/hooks';
import { eventsPath, replayPath } from '@rollbook/react/navigation/paths';
import { useFilter } from '@rollbook/react/navigation/url-state';
import { JsonBlock } from '@rollbook/react/ui/code';
import { Page } from '@rollbook/react/ui/page';
import { Facts, Panel } from '@rollbook/react/ui/panel';
import { Empty, Loaded } from '@rollbook/react/ui/states';
import { Table } from '@rollbook/react/ui/table';
import { formatTime } from '@rollbook/react/ui/time';
import { formatNumber } from '@rollbook/react/ui/words';
import { graphql } from '../../generated';
import type { AdminCommitQuery } from '../../generated/graphql';
import { EVENT_COLUMNS, Sender } from './event-columns';

const AdminCommit = graphql(`
  query AdminCommit($position: SafeInt!) {
    admin {
      commit(position: $position) {
        ...EventRow
        command
        requestId
      }
    }
  }
`);

type Commit = AdminCommitQuery['admin']['commit'];

export function EventPage() {
  const position = Number(useFilter('position')[0]) || 0;
  const query = useQuery(AdminCommit, { position });
  return (
    <Page
      title={`Event ${formatNumber(position)}`}
      lead="With its command, and all that was stored in the same commit."
    >
      <Loaded query={query}>{({ admin }) => <EventInCommit position={position} commit={admin.commit} />}</Loaded>
    </Page>
  );
}

function EventInCommit({ position, commit }: { position: number; commit: Commit }) {
  const event = commit.find((stored) => stored.position === position);
  if (!event) return <Empty title="There is no such event" />;
  const { stream, version, type } = event;
  const command =
    commit.findLast((earlier) => earlier.stream === stream && earlier.version <= version && earlier.command)?.command ??
    commit.find((stored) => stored.type === 'AdminActed')?.data;
  const match = /^match-(.+)/.exec(stream)?.[1];
  const streams = new Set(commit.map((stored) => stored.stream));
  return (
    <>
      <div className="grid gap-5 lg:grid-cols-2">
        <Panel
          title={type}
          actions={
            match && <TextLink href={replayPath(match, { version, viewer: 'spectator' })}>Replay from here</TextLink>
          }
        >
          <div className="grid grid-cols-1 gap-3">
            <Facts
              facts={{
                Stream: <TextLink href={eventsPath({ stream })}>{stream}</TextLink>,
                Version: version,
                Stored: formatTime(event.at),
              }}
            />
            <JsonBlock label="The event's data" value={event.data} />
          </div>
        </Panel>
        <Panel title="Command">
          <div className="grid grid-cols-1 gap-3">
            <Facts facts={{ 'Sent by': <Sender {...event} />, Request: event.requestId ?? 'None' }} />
            {command ? (
              <JsonBlock label="The command's data" value={command} />
            ) : (
              <p className="text-sm text-muted">Of this command, the log shows only the sender and the events.</p>
            )}
          </div>
        </Panel>
      </div>
      <Panel flush title={`Its commit: ${counted(commit.length, 'event')} in ${counted(streams.size, 'stream')}`}>
        <Table label="Commit" columns={EVENT_COLUMNS} rows={commit} keyOf={(row) => row.position} empty="No events" />
      </Panel>
    </>
  );
}
