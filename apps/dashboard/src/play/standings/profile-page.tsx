import { useSearchParams } from 'next/navigation';
import { useQuery } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { useGamePages } from '../../games/game-pages';
import { graphql } from '../../generated';
import { isSolo, useHostedGames, type HostedGame } from '../../games/hosted-games';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { Empty } from '@rollbook/react/ui/states';
import { Pager, Table } from '@rollbook/react/ui/table';
import { TimeAgo } from '@rollbook/react/ui/time';
import { usePaging } from '@rollbook/react/navigation/url-state';
import { formatNumber } from '@rollbook/react/ui/words';
import { BlockDialog, UnblockButton } from '../inbox/blocking';
import { NewLobbyDialog } from '../lobby/new-lobby';
import { MatchLink, Standing } from '../match-links';
import { Missing } from '../missing';
import { ratingColumns } from './boards';

const Profile = graphql(`
  query PlayerProfile($id: ID!, $after: String) {
    player(id: $id) {
      name
      blocked
      registeredAt
      presence {
        online
      }
      ratings {
        ...RatingRow
        game {
          id
          title
        }
      }
      matches(first: 10, after: $after) {
        nodes {
          ...ListedMatch
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

const BestScore = graphql(`
  query BestScore($id: ID!, $game: ID!) {
    player(id: $id) {
      highScore(game: $game) {
        rank
        score
      }
    }
  }
`);

export function ProfilePage() {
  const id = useSearchParams().get('id');
  return id ? <Player key={id} id={id} /> : <Missing thing="player" />;
}

function Player({ id }: { id: string }) {
  const paging = usePaging();
  const query = useQuery(Profile, { id, after: paging.after }, { keepPrevious: true });
  const soloGames = useHostedGames().data?.filter(isSolo) ?? [];
  if (!query.data?.player) return <Missing thing="player" query={query} />;
  const { name, blocked, registeredAt, presence, ratings, matches } = query.data.player;
  const lead = (
    <>
      {presence.online ? 'Online' : 'Offline'} · joined <TimeAgo at={registeredAt} />
    </>
  );
  return (
    <Page title={name} lead={lead} actions={<Actions player={{ id, name }} blocked={blocked} />}>
      <div className="grid max-w-6xl grid-cols-1 items-start gap-4 md:grid-cols-[2fr_3fr]">
        <div className="grid grid-cols-1 gap-4">
          <Panel flush title="Ratings">
            <Table
              label="Ratings"
              rows={ratings}
              columns={ratingColumns<(typeof ratings)[number]>({ header: 'Game', cell: ({ game }) => game.title })}
              keyOf={({ game }) => game.id}
              empty="No rated match yet"
            />
          </Panel>
          <Panel flush title="High scores" className="not-has-[li]:hidden">
            <ul className="divide-y">
              {soloGames.map((game) => (
                <HighScore key={game.id} id={id} game={game} />
              ))}
            </ul>
          </Panel>
        </div>
        <Panel flush title="Matches">
          {matches.nodes.length === 0 && <Empty title="No matches yet" />}
          <ul className="divide-y">
            {matches.nodes.map((match) => (
              <MatchLink key={match.id} match={match}>
                <Standing match={match} accountId={id} />
              </MatchLink>
            ))}
          </ul>
          <Pager paging={paging} pageInfo={matches.pageInfo} />
        </Panel>
      </div>
    </Page>
  );
}

function Actions({ player, blocked }: { player: { id: string; name: string }; blocked: boolean }) {
  const { account } = useSession();
  const games = useHostedGames().data?.filter((game) => !isSolo(game)) ?? [];
  if (account === undefined || account?.id === player.id) return null;
  if (blocked) return <UnblockButton player={player} />;
  return (
    <>
      <NewLobbyDialog games={games} label="Invite to play" invitee={player} />
      {account && <BlockDialog player={player} />}
    </>
  );
}

function HighScore({ id, game }: { id: string; game: HostedGame }) {
  const { pages } = useGamePages(game.id);
  const shown = pages !== undefined && !pages.Leaderboard;
  const { data } = useQuery(BestScore, { id, game: game.id }, { enabled: shown });
  if (!shown) return null;
  const best = data?.player?.highScore;
  return (
    <li className="flex justify-between gap-3 px-4 py-2.5 text-sm">
      {game.title}
      <span className="text-muted">{best ? `${formatNumber(best.score)}, rank ${best.rank}` : data && 'None yet'}</span>
    </li>
  );
}
