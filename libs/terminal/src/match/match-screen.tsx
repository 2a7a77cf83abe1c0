import { OpenMatch } from 'rollbook/client';
import { itemAt, takenBackIn } from 'rollbook/engine';
import { useCallback, useState } from 'react';
import { GameScreen } from '../game-screen/game-screen';
import type { LocalGame } from '../game-screen/local-game';
import { MatchChromeContext, type MatchChrome } from '../game-screen/match-info';
import { useKeys } from '../keys/use-keys';
import { useChat } from '../lobby/use-chat';
import { seatName } from '../menus/listings';
import { dim, styled } from '../screen/text';
import { useShell } from '../session/shell';
import { useQuery } from '../session/use-query';
import { Frame } from '../widgets/frame';
import { Page } from '../widgets/page';
import { Ending } from './ending';
import { HelpPage } from './help-page';
import { historyOf, inOrderOfTime } from './history';
import { Offers } from './offers';
import { PlainScreen } from './plain-screen';
import { StandIn } from './stand-in';
import { isViewerOut, statusOf } from './status';
import { useFollowedMatch, type OpenedMatch } from './use-followed-match';
import { useLeaving } from './use-leaving';
import { useSecondsLeft } from './use-seconds-left';

const NEVER_LOGGED = ['TurnBegan', 'WaitingChanged'];

/** Once a game's own screen has thrown, the match is opened again on the plain one. */
export function MatchScreen({ id }: { readonly id: string }) {
  const [failure, setFailure] = useState<string | null>(null);
  return <Opening key={failure} id={id} failure={failure} onFailure={setFailure} />;
}

interface Fallback {
  readonly failure: string | null;
  readonly onFailure: (failure: string) => void;
}

function Opening({ id, ...fallback }: Fallback & { readonly id: string }) {
  const { go, localGames } = useShell();
  // Which of these the screen needs is not known before the game is.
  const answer = useQuery(OpenMatch, { id, legalActions: true, text: true });
  useKeys({ 'escape x': () => go({ at: 'home' }) });
  if (!answer?.match)
    return <Frame title={dim(answer ? 'There is no such match.' : 'Loading…')} hints={['Esc back']} />;
  const local = fallback.failure === null ? localGames.get(answer.match.game.id) : undefined;
  return <Match opened={answer.match} local={local} {...fallback} />;
}

/** All that matches have in common. The game's own screen is drawn inside it. */
function Match({
  opened,
  local,
  failure,
  onFailure,
}: Fallback & { opened: OpenedMatch; local: LocalGame | undefined }) {
  const { show } = useShell();
  const { game, lobby } = opened;
  const screen = local?.screen;
  const followed = useFollowedMatch(opened, { legalActions: !screen?.omit?.includes('legalActions'), text: !screen });
  const { match, events, latestEvents } = followed;
  const chat = useChat(lobby?.id, match.seats);
  const { leave, again, back, quit } = useLeaving(opened, match);
  const secondsLeft = useSecondsLeft(match.deadline);
  const [lookingAround, setLookingAround] = useState(false);
  const [offering, setOffering] = useState(false);
  const fail = useCallback((error: unknown) => local && onFailure(local.explain(error)), [local, onFailure]);

  const seat = match.seat ?? null;
  const mine = match.seats.find(({ index }) => index === seat);
  const over = match.status !== 'ACTIVE';
  const out = isViewerOut(match);
  const mayOffer = !over && !out && seat !== null && match.seats.length > 1;
  const talks = lobby != null && seat !== null;
  const logged = events.filter(({ type }) => !NEVER_LOGGED.includes(type) && !screen?.unlogged?.includes(type));
  const takenBack = takenBackIn(events);
  const log = logged.map((event) =>
    styled(
      takenBack.has(event.version) ? `${event.text} (taken back)` : event.text,
      !latestEvents.includes(event) && 'dim',
    ),
  );
  const logAndChat = inOrderOfTime([...log, ...chat.lines], [...logged.map(({ at }) => at), ...chat.times]);

  const endKeys = { r: seat !== null && again, x: back, q: quit };
  useKeys({
    'h ?': () => show((close) => <HelpPage game={game} screen={screen} close={close} />),
    v: () => show((close) => <Page title="Log" lines={historyOf(logAndChat)} fromEnd close={close} />),
    c: talks && chat.write,
    o: mayOffer && (() => setOffering(true)),
    'x escape': leave,
    ...((over || out) && endKeys),
  });

  const chrome: MatchChrome = {
    title: game.title,
    status: statusOf(match, secondsLeft),
    hints: (own) => {
      if (over || out)
        return [seat !== null && 'R play again', 'V log', !over && talks && 'C chat', 'X back', 'Q quit'];
      return [...(seat === null ? ['V log'] : own), talks && 'C chat', 'H help', 'X leave'];
    },
  };
  const info = {
    id: match.id,
    myTurn: seat !== null && !out && match.toAct.includes(seat),
    out,
    nameOf: (index: number) => seatName(itemAt(match.seats, index)),
    log,
    chat: chat.lines,
    logAndChat,
  };

  return (
    <MatchChromeContext value={chrome}>
      {local ? (
        <GameScreen local={local} followed={followed} info={info} onError={fail} />
      ) : (
        <PlainScreen followed={followed} info={info} failure={failure} />
      )}
      {!over && !out && mine?.standIn && <StandIn matchId={match.id} />}
      {mayOffer && offering && <Offers match={match} secondsLeft={secondsLeft} close={() => setOffering(false)} />}
      {over && !lookingAround && (
        <Ending match={match} lobbyId={lobby?.id} log={log} keys={endKeys} close={() => setLookingAround(true)} />
      )}
    </MatchChromeContext>
  );
}
