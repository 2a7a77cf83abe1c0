import { graphql } from '../generated';
import { dim, styled } from '../screen/text';
import type { GameInfo } from '../session/open-session';
import { useShell } from '../session/shell';
import { useQuery } from '../session/use-query';
import { Page } from '../widgets/page';

const GetStandings = graphql(`
  query GetStandings($game: ID!, $solo: Boolean!) {
    highScores(game: $game, first: 50) @include(if: $solo) {
      nodes {
        rank
        figure: score
        account {
          id
          name
        }
      }
    }
    leaderboard(game: $game, first: 50) @skip(if: $solo) {
      nodes {
        rank
        figure: rating
        account {
          id
          name
        }
      }
    }
  }
`);

export const standingsTitle = ({ maxSeats }: GameInfo) => (maxSeats === 1 ? 'High scores' : 'Ratings');

export function Standings({ game, close }: { readonly game: GameInfo; readonly close: () => void }) {
  const { account: me } = useShell();
  const answer = useQuery(GetStandings, { game: game.id, solo: game.maxSeats === 1 });
  const lines = ((answer?.highScores ?? answer?.leaderboard)?.nodes ?? []).map(({ rank, figure, account }) =>
    styled(
      `${String(rank).padStart(3)} ${String(figure).padStart(9)}  ${account.name}`,
      account.id === me?.id && 'bold',
    ),
  );
  const nothing = dim(answer ? 'Nobody yet.' : 'Loading…');
  return (
    <Page
      title={`${game.title}: ${standingsTitle(game).toLowerCase()}`}
      lines={lines.length > 0 ? lines : [nothing]}
      close={close}
    />
  );
}
