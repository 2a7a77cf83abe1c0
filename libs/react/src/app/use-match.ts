import { OpenMatch, Resign, RollbookError, type ConnectionStatus, type MatchProgress } from 'rollbook/client';
import type { Game } from 'rollbook/engine';
import { api } from '../api/client';
import { useConnection, useQuery } from '../api/hooks';
import { useLiveMatch } from '../match/use-live-match';
import { useScreenProps } from '../match/use-screen-props';
import { useHostedMatch, type MatchInfo } from '../screen/match';
import type { ScreenProps } from '../screen/props';
import { useRequests } from './use-requests';

/** All that a screen is told, and what the dashboard would draw around it. */
export interface FollowedMatch<G extends Game = Game>
  extends
    ScreenProps<G>,
    MatchInfo<G>,
    Pick<MatchProgress, 'seats' | 'toAct' | 'outcome' | 'offer' | 'pause' | 'legalOffers'> {
  /** Why the last action failed. */
  readonly refusal: Error | null;
  /** A sentence on what became of the last action, if it got no answer. */
  readonly unanswered: string | null;
  readonly resign: () => Promise<boolean>;
}

interface Following<G extends Game = Game> {
  /** Undefined until it has arrived. */
  readonly match: FollowedMatch<G> | undefined;
  /** Why it cannot be shown or followed, or why resigning failed. */
  readonly error: Error | null;
  readonly connection: ConnectionStatus;
}

/** In a game's screen, the match that it shows: `useMatch<typeof game>()`. */
export function useMatch<G extends Game = Game>(): MatchInfo<G>;
/** Anywhere else, follows the match with this id: `useMatch<typeof game>(id)`. */
export function useMatch<G extends Game = Game>(id: string | null | undefined): Following<G>;
export function useMatch(...given: [id?: string | null]): MatchInfo | Following {
  // eslint-disable-next-line react-hooks/rules-of-hooks -- a call has the same number of arguments in every render
  return given.length === 0 ? useHostedMatch() : useFollowing(given[0]);
}

const WANTED = { legalActions: true, text: false };
const NO_SUCH_MATCH = new RollbookError('NOT_FOUND', 'There is no such match.');

function useFollowing(id: string | null | undefined): Following {
  const query = useQuery(OpenMatch, { id: id ?? '', ...WANTED }, { enabled: Boolean(id), keepTrying: true });
  const opened = query.isFetchedAfterMount ? query.data?.match : undefined;
  const live = useLiveMatch(opened ?? undefined, WANTED);
  const shown = useScreenProps(live);
  const resigning = useRequests();
  const connection = useConnection();
  if (!live || !shown) {
    return { match: undefined, error: opened === null ? NO_SUCH_MATCH : query.failureReason, connection };
  }

  const { seats, toAct, outcome, offer, pause, legalOffers, id: matchId } = live.match;
  const resign = () => resigning.run(() => api().request(Resign, { matchId }));
  return {
    match: {
      ...shown.hosted,
      ...shown.props,
      seats,
      toAct,
      outcome,
      offer,
      pause,
      legalOffers,
      unanswered: live.unanswered,
      resign,
    },
    error: live.failure ?? resigning.error,
    connection,
  };
}
