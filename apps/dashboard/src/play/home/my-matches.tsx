import type { ReactNode } from 'react';
import { isOut } from 'rollbook/client';
import { useQuery } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { lobbyPath, playerPath } from '@rollbook/react/navigation/paths';
import { Badge } from '@rollbook/react/ui/badge';
import { ButtonLink } from '@rollbook/react/ui/button';
import { LiveList } from '@rollbook/react/ui/live-list';
import { Panel } from '@rollbook/react/ui/panel';
import { Empty, Loaded } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';
import type { ListedMatchFragment, OwnMatchesQuery } from '../../generated/graphql';
import { GameTitle } from '../../matches/game-title';
import { SeatNames } from '../../matches/seats';
import { Countdown } from '../countdown';
import { MatchLink, RowLink, Standing } from '../match-links';

const REFRESH_MS = 5000;

const OwnMatches = graphql(`
  query OwnMatches {
    me {
      id
      waiting: matches(status: ACTIVE, waiting: true, first: 30) {
        nodes {
          ...ListedMatch
          deadline
        }
      }
      others: matches(status: ACTIVE, waiting: false, first: 20) {
        nodes {
          ...ListedMatch
          pause {
            until
          }
          seats {
            resigned
            outOfTime
            eliminated
          }
        }
      }
      finished: matches(status: FINISHED, first: 3) {
        nodes {
          ...ListedMatch
        }
      }
      lobbies(waiting: true, first: 10) {
        nodes {
          ...OpenLobby
        }
      }
    }
  }
`);

export function useOwnMatches() {
  const { token } = useSession();
  return useQuery(OwnMatches, {}, { enabled: Boolean(token), refetchEveryMs: REFRESH_MS });
}

export function MyMatches({ accountId }: { accountId: string }) {
  const all = (
    <ButtonLink small tone="quiet" href={playerPath(accountId)}>
      See all
    </ButtonLink>
  );
  return (
    <Panel flush title="Your matches" actions={all}>
      <Loaded query={useOwnMatches()}>{({ me }) => me && <Rows {...me} />}</Loaded>
    </Panel>
  );
}

const dueAt = ({ deadline }: { deadline?: string | null }) => (deadline ? Date.parse(deadline) : Number.MAX_VALUE);

function Rows({ id, waiting, others, finished, lobbies }: NonNullable<OwnMatchesQuery['me']>) {
  const row = (match: ListedMatchFragment, standing: ReactNode) => ({
    id: match.id,
    link: <MatchLink match={match}>{standing}</MatchLink>,
  });
  const rows = [
    ...waiting.nodes
      .toSorted((one, other) => dueAt(one) - dueAt(other))
      .map((match) =>
        row(
          match,
          <>
            {match.seats.length > 1 ? <Badge tone="good">Your turn</Badge> : <Badge tone="info">Saved</Badge>}
            {match.deadline && <Countdown until={match.deadline} label="Time left" />}
          </>,
        ),
      ),
    ...others.nodes.map((match) => {
      const out = match.seats.some((seat) => seat.account?.id === id && isOut(seat));
      return row(match, <Badge>{out ? 'You are out' : match.pause ? 'Paused' : 'Their turn'}</Badge>);
    }),
    ...(lobbies?.nodes ?? []).map((lobby) => ({
      id: lobby.id,
      link: (
        <RowLink href={lobbyPath(lobby.id)} title={<GameTitle {...lobby} />} detail={<SeatNames seats={lobby.seats} />}>
          <Badge tone="info">Lobby</Badge>
        </RowLink>
      ),
    })),
    ...finished.nodes.map((match) => row(match, <Standing match={match} accountId={id} />)),
  ];
  // The lists are read one after another, so a match that has just moved on may be in two.
  const distinct = [...new Map(rows.map((each) => [each.id, each])).values()];
  const empty = <Empty title="None yet">Pick a game. Every move is saved, so you can leave and come back.</Empty>;
  return (
    <LiveList label="Your matches" className="divide-y" rows={distinct} keyOf={(each) => each.id} empty={empty}>
      {({ link }) => link}
    </LiveList>
  );
}
