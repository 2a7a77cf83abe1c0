import { useQuery } from '@rollbook/react/api/hooks';
import { lobbyPath } from '@rollbook/react/navigation/paths';
import { useFilter, usePaging } from '@rollbook/react/navigation/url-state';
import { Badge } from '@rollbook/react/ui/badge';
import { LiveList } from '@rollbook/react/ui/live-list';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { Empty, Loaded } from '@rollbook/react/ui/states';
import { Pager } from '@rollbook/react/ui/table';
import { isSolo, useHostedGames } from '../../games/hosted-games';
import { graphql } from '../../generated';
import { GameFilter } from '../../matches/game-filter';
import { GameTitle } from '../../matches/game-title';
import { RowLink } from '../match-links';
import { LobbyPlayers } from './lobby-players';
import { NewLobbyDialog } from './new-lobby';
import { timeControlText } from '../time-control';

const REFRESH_MS = 3000;

const OpenLobbies = graphql(`
  query OpenLobbies($game: ID, $after: String) {
    lobbies(game: $game, after: $after) {
      nodes {
        ...OpenLobby
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export function LobbiesPage() {
  const [game] = useFilter('game');
  const paging = usePaging();
  const query = useQuery(
    OpenLobbies,
    { game, after: paging.after },
    { refetchEveryMs: REFRESH_MS, keepPrevious: true },
  );
  const games = useHostedGames().data?.filter((each) => !isSolo(each)) ?? [];
  const actions = (
    <>
      <GameFilter among={games} />
      <NewLobbyDialog games={games} label="New lobby" />
    </>
  );
  return (
    <Page title="Lobbies" lead="Tables that are waiting for players." actions={actions}>
      <Panel flush>
        <Loaded query={query}>
          {({ lobbies: { nodes, pageInfo } }) => (
            <>
              <LiveList
                label="Lobbies"
                className="divide-y"
                rows={nodes}
                keyOf={({ id }) => id}
                empty={<Empty title="No lobby is open">Open one, and send its link to a friend.</Empty>}
              >
                {(lobby) => (
                  <RowLink
                    href={lobbyPath(lobby.id)}
                    title={<GameTitle {...lobby} />}
                    detail={<LobbyPlayers {...lobby} />}
                  >
                    <Badge tone={lobby.seats.length < lobby.maxSeats ? 'good' : 'neutral'}>
                      {lobby.seats.length} of {lobby.maxSeats} seats taken
                    </Badge>
                    <span className="text-xs text-muted">{timeControlText(lobby)}</span>
                  </RowLink>
                )}
              </LiveList>
              <Pager paging={paging} pageInfo={pageInfo} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
