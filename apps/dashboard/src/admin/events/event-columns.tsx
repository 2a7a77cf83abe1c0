import { AccountLink, EventLink, StreamLink } from '@rollbook/react/admin/links';
import type { Column } from '@rollbook/react/ui/table';
import { TimeAgo } from '@rollbook/react/ui/time';
import { graphql } from '../../generated';
import type { EventRowFragment } from '../../generated/graphql';

graphql(`
  fragment EventRow on StoredEvent {
    position
    stream
    version
    type
    at
    data
    sender {
      id
      name
    }
  }
`);

const PREVIEW_LENGTH = 160;

export function Sender({ sender }: EventRowFragment) {
  return sender ? <AccountLink {...sender} /> : <span className="whitespace-nowrap text-muted">The server</span>;
}

export const EVENT_COLUMNS: Column<EventRowFragment>[] = [
  { header: 'Position', cell: ({ position }) => <EventLink position={position} /> },
  { header: 'Type', cell: ({ type }) => <span className="font-medium">{type}</span> },
  { header: 'Stream', cell: ({ stream }) => <StreamLink stream={stream} /> },
  { header: 'Version', cell: ({ version }) => version, numeric: true, minor: true },
  { header: 'Sent by', cell: (event) => <Sender {...event} />, minor: true },
  { header: 'When', cell: ({ at }) => <TimeAgo at={at} />, minor: true },
  {
    header: 'Data',
    minor: true,
    cell: ({ data }) => (
      <span className="block max-w-64 truncate font-mono text-xs text-muted">
        {JSON.stringify(data).slice(0, PREVIEW_LENGTH)}
      </span>
    ),
  },
];
