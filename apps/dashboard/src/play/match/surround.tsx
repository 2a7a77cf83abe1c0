import { Title } from '@rollbook/react/api/site';
import { useEffect, type ReactNode } from 'react';
import { isOut } from 'rollbook/client';
import { PlayerName } from '@rollbook/react/account/player-name';
import { noteCommitment } from '@rollbook/react/api/commitments';
import { Badge } from '@rollbook/react/ui/badge';
import { classes } from '@rollbook/react/ui/classes';
import { ErrorNote } from '@rollbook/react/ui/states';
import { formatDay } from '@rollbook/react/ui/time';
import { ScreenFailure, type ShownScreen } from '../../games/screen';
import { GameTitle } from '../../matches/game-title';
import { ReportMatchDialog } from '../../moderation/report-dialogs';
import { Chat } from '../chat/chat';
import { RulesDialog } from '../rules-dialog';
import { Clocks } from './clocks';
import { EventLog } from './event-log';
import { HintButton, HintNote, useHint } from './hint';
import { OfferDialog, OfferNote } from './offers';
import { Players } from './players';
import { Result } from './result';
import { OutNote, ResignDialog, StandInNote, UnansweredNote } from './seat-controls';
import { TurnStatus } from './turn-status';
import type { LiveMatch } from '@rollbook/react/match/use-live-match';

/** All that every match has, around its game's screen. */
export function Surround({ live, shown, children }: { live: LiveMatch; shown: ShownScreen; children: ReactNode }) {
  const { screen } = shown;
  const { omit = [] } = screen;
  const hint = useHint(live);
  const { match } = live;
  const { id, commitment, status, game, lobby } = match;
  const mine = match.seat == null ? undefined : match.seats[match.seat];
  const playing = status === 'ACTIVE' && mine !== undefined && !isOut(mine);
  const hasClocks = match.seats[0]?.millisecondsLeft != null;
  const solo = match.seats.length === 1;

  useEffect(() => {
    if (status === 'ACTIVE') noteCommitment(id, commitment, 'during');
  }, [id, commitment, status]);

  return (
    <div className="mx-auto grid w-full max-w-360 grid-cols-1 gap-3 p-3 sm:px-6">
      <Title>{`${live.myTurn && !solo ? '● Your turn · ' : ''}${game.title}`}</Title>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <h1 className="font-display text-2xl">
          <GameTitle {...match} />
        </h1>
        {match.daily && <Badge tone="info">Challenge of {formatDay(match.daily)}</Badge>}
        {!mine && <Badge>Spectating</Badge>}
        {!mine &&
          solo &&
          match.seats.map(({ account }) => account && <PlayerName key={account.id} account={account} />)}
        {status === 'ACTIVE' && !solo && <TurnStatus live={live} />}
        {/* On a phone the buttons show their icons alone. */}
        <div className="ml-auto flex gap-2 max-sm:*:gap-0 max-sm:*:text-[0px]">
          <RulesDialog game={game} />
          <ReportMatchDialog small id={id} version={match.version} seats={match.seats} />
          {playing && hint.allowed && !omit.includes('hint') && <HintButton live={live} hint={hint} />}
          {playing && !solo && <OfferDialog match={match} />}
          {playing && !omit.includes('resign') && <ResignDialog matchId={id} />}
        </div>
      </div>
      {/* During play these stay in sight, however far down the game's controls are. */}
      <div
        className={classes('-my-1 grid gap-2 bg-paper py-1 empty:hidden', status === 'ACTIVE' && 'sticky top-0 z-20')}
      >
        {hasClocks && !omit.includes('clocks') && <Clocks live={live} />}
        {status === 'ACTIVE' && <OfferNote live={live} playing={playing} />}
      </div>
      <ScreenFailure shown={shown} />
      {live.failure && <ErrorNote error={live.failure} retry={() => window.location.reload()} />}
      {playing && mine.standIn && <StandInNote matchId={id} />}
      {status === 'ACTIVE' && mine && isOut(mine) && <OutNote {...mine} />}
      {status !== 'ACTIVE' && <Result live={live} Again={screen.PlayAgain} />}
      {live.unanswered && <UnansweredNote key={live.unanswered} text={live.unanswered} />}
      <HintNote live={live} hint={hint} screen={screen} />
      {live.refusal && !omit.includes('refusal') && <ErrorNote error={live.refusal} />}
      <div className={classes('grid grid-cols-1 items-start gap-3', !solo && 'xl:grid-cols-[minmax(0,1fr)_19rem]')}>
        <div className="grid min-w-0 grid-cols-1">{children}</div>
        <div className="grid grid-cols-1 gap-3">
          {!solo && <Players live={live} />}
          {!omit.includes('log') && <EventLog events={live.events} />}
          {lobby && <Chat lobbyId={lobby.id} seats={match.seats} />}
        </div>
      </div>
    </div>
  );
}
