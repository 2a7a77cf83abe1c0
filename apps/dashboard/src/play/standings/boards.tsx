import { Link } from '@rollbook/react/navigation/navigation';
import { PlayerName } from '@rollbook/react/account/player-name';
import { useQuery } from '@rollbook/react/api/hooks';
import { matchPath } from '@rollbook/react/navigation/paths';
import { usePaging } from '@rollbook/react/navigation/url-state';
import { Loaded } from '@rollbook/react/ui/states';
import { Pager, Table, type Column } from '@rollbook/react/ui/table';
import { TimeAgo } from '@rollbook/react/ui/time';
import { formatNumber } from '@rollbook/react/ui/words';
import { graphql } from '../../generated';
import type { RatingRowFragment, ScorePageFragment } from '../../generated/graphql';

graphql(`
  fragment RatingRow on Rating {
    rank
    rating
    provisional
    matches
    wins
  }
`);

graphql(`
  fragment ScorePage on HighScoreConnection {
    nodes {
      rank
      score
      achievedAt
      account {
        id
        name
      }
      match {
        id
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
`);

const Ratings = graphql(`
  query RatingBoard($game: ID!, $after: String) {
    leaderboard(game: $game, after: $after) {
      nodes {
        ...RatingRow
        account {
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
`);

const HighScores = graphql(`
  query HighScoreBoard($game: ID!, $after: String) {
    highScores(game: $game, after: $after) {
      ...ScorePage
    }
  }
`);

const DailyScores = graphql(`
  query DailyBoard($game: ID!, $day: String, $after: String) {
    dailyChallenge(game: $game, day: $day) {
      scores(after: $after) {
        ...ScorePage
      }
    }
  }
`);

/** The columns of a table of ratings. `subject` is the one that names the player or the game. */
export function ratingColumns<Row extends RatingRowFragment>(subject: Column<Row>): Column<Row>[] {
  return [
    { header: 'Rank', cell: ({ rank }) => rank },
    subject,
    {
      header: 'Rating',
      numeric: true,
      cell: ({ rating, provisional }) =>
        provisional ? <span title="Provisional: it rests on few matches">{rating}?</span> : rating,
    },
    {
      header: 'Won',
      numeric: true,
      cell: ({ wins, matches }) => <span className="whitespace-nowrap">{`${wins} of ${matches}`}</span>,
    },
  ];
}

export function RatingBoard({ game }: { game: string }) {
  const paging = usePaging();
  return (
    <Loaded query={useQuery(Ratings, { game, after: paging.after })}>
      {({ leaderboard: { nodes, pageInfo } }) => (
        <>
          <Table
            label="Ratings"
            rows={nodes}
            columns={ratingColumns<(typeof nodes)[number]>({
              header: 'Player',
              cell: ({ account }) => <PlayerName account={account} />,
            })}
            keyOf={({ account }) => account.id}
            empty="Nobody has finished a rated match yet"
          />
          <Pager paging={paging} pageInfo={pageInfo} />
        </>
      )}
    </Loaded>
  );
}

export function HighScoreBoard({ game }: { game: string }) {
  const query = useQuery(HighScores, { game, after: usePaging().after });
  return <Loaded query={query}>{({ highScores }) => <Scores {...highScores} />}</Loaded>;
}

export function DailyBoard({ game, day }: { game: string; day: string | null }) {
  const query = useQuery(DailyScores, { game, day, after: usePaging().after });
  return <Loaded query={query}>{({ dailyChallenge }) => <Scores {...dailyChallenge.scores} />}</Loaded>;
}

const SCORE_COLUMNS: Column<ScorePageFragment['nodes'][number]>[] = [
  { header: 'Rank', cell: ({ rank }) => rank },
  { header: 'Player', cell: ({ account }) => <PlayerName account={account} /> },
  {
    header: 'Score',
    numeric: true,
    cell: ({ score, match }) =>
      match ? (
        <Link href={matchPath(match.id)} className="link">
          {formatNumber(score)}
        </Link>
      ) : (
        formatNumber(score)
      ),
  },
  { header: 'When', numeric: true, minor: true, cell: ({ achievedAt }) => <TimeAgo at={achievedAt} /> },
];

function Scores({ nodes, pageInfo }: ScorePageFragment) {
  return (
    <>
      <Table label="Scores" rows={nodes} columns={SCORE_COLUMNS} keyOf={({ rank }) => rank} empty="No scores yet" />
      <Pager paging={usePaging()} pageInfo={pageInfo} />
    </>
  );
}
