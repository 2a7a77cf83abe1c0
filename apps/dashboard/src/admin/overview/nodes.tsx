import { graphql } from '../../generated';
import type { AdminNodesQuery } from '../../generated/graphql';
import { Badge } from '@rollbook/react/ui/badge';
import { ShortId } from '@rollbook/react/ui/code';
import { Table, type Column } from '@rollbook/react/ui/table';
import { TimeAgo } from '@rollbook/react/ui/time';
import { formatNumber } from '@rollbook/react/ui/words';

export const AdminNodes = graphql(`
  query AdminNodes {
    admin {
      nodes(seconds: 600) {
        id
        role
        host
        live
        startedAt
        reportedAt
        sockets
        samples {
          at
          commands
          refusals
          failures
          p50
          p99
        }
      }
    }
  }
`);

type Node = AdminNodesQuery['admin']['nodes'][number];

const COLUMNS: Column<Node>[] = [
  { header: 'Node', cell: ({ id }) => <ShortId id={id} />, minor: true },
  { header: 'Host', cell: ({ host }) => <span className="wrap-anywhere">{host}</span> },
  { header: 'Role', cell: ({ role }) => (role === 'both' ? 'api, worker' : role) },
  {
    header: 'State',
    cell: ({ live }) => (
      <Badge dot tone={live ? 'good' : 'bad'}>
        {live ? 'Reporting' : 'Silent'}
      </Badge>
    ),
  },
  { header: 'Started', cell: ({ startedAt }) => <TimeAgo at={startedAt} />, minor: true },
  { header: 'Last report', cell: ({ reportedAt }) => <TimeAgo at={reportedAt} />, minor: true },
  { header: 'Sockets', cell: ({ sockets }) => formatNumber(sockets), numeric: true },
];

export function NodeTable({ nodes }: { nodes: readonly Node[] }) {
  return <Table label="Nodes" columns={COLUMNS} rows={nodes} keyOf={({ id }) => id} empty="No node has reported yet" />;
}
