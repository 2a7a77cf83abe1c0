import { choiceLabel, range, wordsOf, type BotLevel } from 'rollbook/engine';
import { KickPlayer, Rematch, rematchOffer, RemoveBot } from 'rollbook/client';
import { AddBot, LeaveLobby, SetReady, StartMatch, type LobbyFields, type SeatFields } from 'rollbook/client';
import { useEffect, useState } from 'react';
import { useKeys } from '../keys/use-keys';
import { useSecondsLeft } from '../match/use-seconds-left';
import { lobbyTerms, seatName } from '../menus/listings';
import { bold, dim, styled } from '../screen/text';
import { entropy } from '../session/entropy';
import { useShell } from '../session/shell';
import { Frame } from '../widgets/frame';
import { Lines, Pane, Scroll } from '../widgets/lines';
import { Picker } from '../widgets/picker';
import { seatLine } from './seat-lines';
import { SeatPicker } from './seat-picker';
import { useChat } from './use-chat';
import { useLobby } from './use-lobby';

export function LobbyScreen({ id }: { readonly id: string }) {
  const { go } = useShell();
  const lobby = useLobby(id);
  const begun = lobby?.match?.status === 'ACTIVE' ? lobby.match.id : null;
  useKeys({ 'escape x': () => go({ at: 'home' }) });
  useEffect(() => {
    if (begun !== null) go({ at: 'match', id: begun });
  }, [begun, go]);
  return lobby && begun === null ? (
    <WaitingRoom lobby={lobby} />
  ) : (
    <Frame title={dim('Loading…')} hints={['Esc back']} />
  );
}

function WaitingRoom({ lobby }: { readonly lobby: LobbyFields }) {
  const { client, account, games, go, show, attempt } = useShell();
  const { id: lobbyId, game, seats } = lobby;
  const chat = useChat(lobby.playersHidden ? undefined : lobbyId, seats);
  const countdown = useSecondsLeft(lobby.startsAt);
  const [choosingSeat, setChoosingSeat] = useState(false);
  const mine = lobby.status === 'OPEN' ? seats.find((seat) => account && seat.account?.id === account.id) : undefined;
  const hosts = mine !== undefined && lobby.host?.id === account?.id;

  const unseat = ({ account: other, index }: SeatFields) =>
    other
      ? client.request(KickPlayer, { lobbyId, accountId: other.id })
      : client.request(RemoveBot, { lobbyId, seat: index });
  function pickToUnseat(close: () => void) {
    const choices = seats
      .filter((seat) => seat !== mine)
      .map((seat) => ({
        id: seat.account?.id ?? String(seat.index),
        label: seatName(seat),
        choose: () => attempt(() => unseat(seat).then(close)),
      }));
    return <Picker title="Remove whom?" choices={choices} empty="Nobody else is here." close={close} />;
  }
  const levels = games.find(({ id }) => id === game.id)?.botLevels ?? [];
  const addBot = (level?: BotLevel) => attempt(() => client.request(AddBot, { lobbyId, level }));
  function pickLevel(close: () => void) {
    const choices = levels.map((level) => ({
      id: level,
      label: wordsOf(level),
      choose: async () => (await addBot(level)) && close(),
    }));
    return <Picker title="Add which bot?" choices={choices} close={close} />;
  }
  async function leave() {
    if (mine) await client.request(LeaveLobby, { lobbyId });
    go({ at: 'game', id: game.id });
  }
  const mayReturn = !mine && lobby.status !== 'PLAYING' && lobby.match != null;
  const sayReady = () =>
    mine
      ? client.request(SetReady, { lobbyId, ready: !mine.ready, seating: lobby.seating, entropy: entropy() })
      : client.request(Rematch, { lobbyId, entropy: entropy() });
  useKeys({
    r: (mine !== undefined || mayReturn) && (() => attempt(sayReady)),
    'c enter': mine && chat.write,
    t: mine && (() => setChoosingSeat(true)),
    b: hosts && (() => (levels.length > 0 ? show(pickLevel) : addBot())),
    s: hosts && !lobby.rated && (() => attempt(() => client.request(StartMatch, { lobbyId, entropy: entropy() }))),
    k: hosts && (() => show(pickToUnseat)),
    'escape x': () => attempt(leave),
  });

  const waiting =
    lobby.status === 'CLOSED' ? 'This lobby has closed' : mine ? 'Waiting for players' : 'You have no seat here';
  const hostHints = hosts ? [!lobby.rated && 'S start', 'B add bot', 'K remove'] : [];
  return (
    <>
      <Frame
        title={[bold(`${game.title} lobby`), dim(`  ${lobbyTerms(lobby)}`)]}
        status={
          countdown === null
            ? (rematchOffer(lobby, account?.id) ?? waiting)
            : styled(`Starts in ${countdown} s`, 'bold', 'yellow')
        }
        hints={[
          mayReturn && 'R rematch',
          mine && (mine.ready ? 'R not ready' : 'R ready'),
          mine && 'T seat',
          ...hostHints,
          mine && 'C chat',
          'Esc leave',
        ]}
      >
        <Pane title="Seats" marginY={1}>
          <Lines lines={range(lobby.maxSeats).map((index) => [` ${index + 1}  `, ...seatLine(lobby, index)])} />
          <Lines marginTop={1} lines={[dim(optionsText(lobby.options)), dim(`Dice commitment ${lobby.commitment}`)]} />
        </Pane>
        <Pane title="Chat" flexGrow={1}>
          <Scroll lines={chat.lines} />
        </Pane>
      </Frame>
      {choosingSeat && mine && <SeatPicker lobby={lobby} hosts={hosts} close={() => setChoosingSeat(false)} />}
    </>
  );
}

function optionsText(options: unknown): string {
  const entries: [string, unknown][] = typeof options === 'object' && options !== null ? Object.entries(options) : [];
  const words = (value: unknown) => (typeof value === 'boolean' ? (value ? 'yes' : 'no') : choiceLabel(String(value)));
  return entries.map(([name, value]) => `${wordsOf(name)}: ${words(value)}`).join('   ');
}
