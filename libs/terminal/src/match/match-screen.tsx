import { OpenMatch, SuggestAction } from 'rollbook/client';
import { useState } from 'react';
import { PlainScreen } from '../games/plain-screen';
import { SCREENS } from '../games/screens';
import { useKeys } from '../keys/use-keys';
import { useChat } from '../lobby/use-chat';
import { seatName } from '../menus/listings';
import { dim, styled } from '../screen/text';
import { Mistake, useShell } from '../session/shell';
import { useQuery } from '../session/use-query';
import { Frame } from '../widgets/frame';
import { Page } from '../widgets/page';
import { Ending } from './ending';
import { HelpPage } from './help-page';
import { historyOf, inOrderOfTime } from './history';
import { StandIn } from './stand-in';
import { isViewerOut, statusOf } from './status';
import type { Table } from './table';
import { useDepartures } from './use-departures';
import { useMatch, type OpenedMatch } from './use-match';
import { useSecondsLeft } from './use-seconds-left';

export function MatchScreen({ id }: { readonly id: string }) {
  const { go } = useShell();
  const answer = useQuery(OpenMatch, { id });
  useKeys({ 'escape x': () => go({ at: 'home' }) });
  if (answer?.match) return <Match opened={answer.match} />;
  return <Frame title={dim(answer ? 'There is no such match.' : 'Loading…')} hints={['Esc back']} />;
}

/** All that matches have in common. The game's own screen is drawn inside it. */
function Match({ opened }: { readonly opened: OpenedMatch }) {
  const { client, show, attempt } = useShell();
  const { game, lobby } = opened;
  const followed = useMatch(opened);
  const { match, events, news, send } = followed;
  const chat = useChat(lobby?.id, match.seats);
  const { leave, again, back, quit } = useDepartures(opened, match);
  const secondsLeft = useSecondsLeft(match.deadline);
  const [lookingAround, setLookingAround] = useState(false);

  const screen = SCREENS[game.id];
  const seat = match.seat ?? null;
  const mine = match.seats.find(({ index }) => index === seat);
  const over = match.status !== 'ACTIVE';
  const out = isViewerOut(match);
  const talks = lobby != null && seat !== null;
  const quiet = ['TurnBegan', 'WaitingChanged', ...(screen?.quiet ?? [])];
  const told = events.filter(({ type }) => !quiet.includes(type));
  const log = told.map((event) => styled(event.text, !news.includes(event) && 'dim'));
  const logAndChat = inOrderOfTime([...log, ...chat.lines], [...told.map(({ at }) => at), ...chat.times]);

  const endKeys = { r: seat !== null && again, x: back, q: quit };
  useKeys({
    'h ?': () => show((close) => <HelpPage game={game} close={close} />),
    v: () => show((close) => <Page title="Log" lines={historyOf(logAndChat)} fromEnd close={close} />),
    c: talks && chat.write,
    'x escape': leave,
    ...((over || out) && endKeys),
  });

  const table: Table = {
    ...followed,
    seat,
    toAct: seat !== null && match.toAct.includes(seat),
    nameOf: (index) => match.seats.filter((each) => each.index === index).map(seatName)[0] ?? '',
    act: (action) => attempt(() => send(action)),
    suggest: (take) =>
      void attempt(async () => {
        const action = (await client.request(SuggestAction, { id: match.id })).match?.suggestedAction;
        if (!action) throw new Mistake('There are no hints in a rated match or a daily challenge.');
        take(action);
      }),
    log,
    chat,
    logAndChat,
    status: statusOf(match, secondsLeft),
    hints: (own) => {
      if (over || out)
        return [seat !== null && 'R play again', 'V log', !over && talks && 'C chat', 'X back', 'Q quit'];
      return [...(seat === null ? ['V log'] : own), talks && 'C chat', 'H help', 'X leave'];
    },
  };

  return (
    <>
      {screen?.draw(table) ?? <PlainScreen table={table} title={game.title} />}
      {!over && !out && mine?.standIn && <StandIn matchId={match.id} />}
      {over && !lookingAround && (
        <Ending match={match} lobbyId={lobby?.id} lastWords={log} keys={endKeys} close={() => setLookingAround(true)} />
      )}
    </>
  );
}
