import { SuggestAction } from 'rollbook/client';
import type { Game } from 'rollbook/engine';
import { useEffect, useMemo } from 'react';
import type { FollowedMatch } from '../match/use-followed-match';
import { UserError, useShell } from '../session/shell';
import { ErrorBoundary } from '../widgets/error-boundary';
import type { LocalGame } from './local-game';
import { MatchInfoContext, type MatchInfo } from './match-info';

interface Props {
  readonly local: LocalGame;
  readonly followed: FollowedMatch;
  readonly info: Omit<MatchInfo, 'send' | 'suggest'>;
}

/** A game's own screen. `onError` hears of whatever it throws, also in a key's handler, a timer or a promise. */
export function GameScreen({ onError, ...props }: Props & { readonly onError: (error: unknown) => void }) {
  useEffect(() => {
    process.on('uncaughtException', onError);
    return () => void process.off('uncaughtException', onError);
  }, [onError]);
  return (
    <ErrorBoundary onError={onError}>
      <WithProps {...props} />
    </ErrorBoundary>
  );
}

function WithProps({ local: { game, screen }, followed: { match, latestEvents, send }, info }: Props) {
  const { client, attempt } = useShell();
  const { schemas } = game;
  // A screen's effects follow the identity of these, so each is parsed once.
  const view = useMemo(() => viewIn(game, match), [game, match]);
  const legalActions = useMemo(
    () => (match.legalActions ?? []).flatMap((action) => schemas.action.safeParse(action).data ?? []),
    [schemas, match],
  );
  const events = useMemo(
    () => latestEvents.flatMap(({ data }) => schemas.seenEvent.safeParse(data).data ?? []),
    [schemas, latestEvents],
  );

  async function suggest() {
    const action = (await client.request(SuggestAction, { id: match.id })).match?.suggestedAction;
    if (!action) throw new UserError('There are no hints in a rated match or a daily challenge.');
    return schemas.action.parse(action);
  }
  return (
    <MatchInfoContext value={{ ...info, suggest, send: async (action) => viewIn(game, await send(action)) }}>
      <screen.default
        view={view}
        seat={match.seat ?? null}
        legalActions={legalActions}
        names={match.seats.map(({ index }) => info.nameOf(index))}
        events={events}
        act={(action) => attempt(() => send(action))}
      />
    </MatchInfoContext>
  );
}

function viewIn({ schemas }: Game, match: { readonly view: unknown }): unknown {
  const { data, success } = schemas.view.safeParse(match.view);
  if (!success) throw new Error('The server has other rules of this game than this client.');
  return data;
}
