import { Actions } from '@rollbook/react/admin/action';
import { useQuery } from '@rollbook/react/api/hooks';
import { ShortId } from '@rollbook/react/ui/code';
import { Panel } from '@rollbook/react/ui/panel';
import { ErrorNote } from '@rollbook/react/ui/states';
import { Table, type Column } from '@rollbook/react/ui/table';
import { TimeAgo } from '@rollbook/react/ui/time';
import { graphql } from '../../generated';
import type { AdminTodaysTriesQuery } from '../../generated/graphql';
import { StatusBadge } from '../../matches/status-badge';
import { VerifyOnServer } from './inspection';
import { AbortAction } from './match-actions';

const AdminTodaysTries = graphql(`
  query AdminTodaysTries($account: ID!) {
    player(id: $account) {
      id
      name
      todaysTries {
        id
        status
        startedAt
        game {
          id
          title
        }
      }
    }
  }
`);

type Player = NonNullable<AdminTodaysTriesQuery['player']>;

const columnsFor = (account: Player): Column<Player['todaysTries'][number]>[] => [
  { header: 'Match', cell: ({ id }) => <ShortId id={id} />, minor: true },
  { header: 'Game', cell: ({ game }) => game.title },
  { header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
  { header: 'Started', cell: ({ startedAt }) => <TimeAgo at={startedAt} /> },
  {
    header: 'Actions',
    numeric: true,
    cell: (match) => (
      <Actions>
        <VerifyOnServer small id={match.id} />
        {match.status === 'ACTIVE' && <AbortAction {...match} seats={[{ index: 0, account }]} />}
      </Actions>
    ),
  },
];

/** A player's daily challenges of today. They cannot be watched until the day is over, so they are listed apart. */
export function TodaysTries({ account }: { account: string }) {
  const { data, error } = useQuery(AdminTodaysTries, { account });
  if (error) return <ErrorNote error={error} />;
  if (!data?.player?.todaysTries.length) return null;
  const label = 'Today’s daily challenges';
  return (
    <Panel flush title={label}>
      <Table
        label={label}
        columns={columnsFor(data.player)}
        rows={data.player.todaysTries}
        keyOf={({ id }) => id}
        empty=""
      />
    </Panel>
  );
}
