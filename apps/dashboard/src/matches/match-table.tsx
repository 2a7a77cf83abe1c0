import { Link } from '@rollbook/react/navigation/navigation';
import { Fragment } from 'react';
import { wordsOf } from 'rollbook/engine';
import { replayPath } from '@rollbook/react/navigation/paths';
import { ShortId } from '@rollbook/react/ui/code';
import { Table, type Column } from '@rollbook/react/ui/table';
import { TimeAgo } from '@rollbook/react/ui/time';
import { graphql } from '../generated';
import type { MatchRowFragment } from '../generated/graphql';
import { GameTitle } from './game-title';
import { SeatNames } from './seats';
import { StatusBadge } from './status-badge';

graphql(`
  fragment MatchRow on Match {
    id
    status
    private
    rated
    startedAt
    game {
      id
      title
    }
    seats {
      ...SeatName
      result
    }
    outcome {
      reason
    }
    abortReason
    pause {
      until
    }
  }
`);

export const MatchList = graphql(`
  query MatchList($game: ID, $status: MatchStatus, $first: Int, $after: String) {
    matches(game: $game, status: $status, first: $first, after: $after) {
      nodes {
        ...MatchRow
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

const TOLD_RESULTS = ['WON', 'DREW', 'FORFEITED'] as const;

function Result({ outcome, abortReason, seats }: MatchRowFragment) {
  const reason = outcome?.reason ?? abortReason;
  if (!reason) return null;
  const groups = TOLD_RESULTS.map((told) => ({ told, seats: seats.filter(({ result }) => result === told) })).filter(
    (group) => group.seats.length > 0,
  );
  return (
    <>
      {groups.map((group, index) => (
        <Fragment key={group.told}>
          {index > 0 && '; '}
          <SeatNames seats={group.seats} /> {group.told.toLowerCase()}
        </Fragment>
      ))}{' '}
      <span className="text-muted">({wordsOf(reason).toLowerCase()})</span>
    </>
  );
}

export const MATCH_COLUMNS: Column<MatchRowFragment>[] = [
  { header: 'Match', cell: ({ id }) => <ShortId id={id} />, minor: true },
  { header: 'Game', cell: (match) => <GameTitle {...match} /> },
  { header: 'Players', cell: ({ seats }) => <SeatNames seats={seats} /> },
  { header: 'Status', cell: ({ status, pause }) => <StatusBadge status={pause ? 'PAUSED' : status} /> },
  { header: 'Result', cell: (match) => <Result {...match} />, minor: true },
  { header: 'Started', cell: ({ startedAt }) => <TimeAgo at={startedAt} />, minor: true },
  {
    header: 'Replay',
    cell: ({ id, status }) => (
      <Link href={replayPath(id)} className="link">
        {status === 'ACTIVE' ? 'Watch' : 'Replay'}
      </Link>
    ),
  },
];

export function MatchTable({ matches, empty }: { matches: readonly MatchRowFragment[]; empty: string }) {
  return <Table label="Matches" columns={MATCH_COLUMNS} rows={matches} keyOf={({ id }) => id} empty={empty} />;
}
