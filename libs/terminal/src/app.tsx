import { LogOut, type Client } from 'rollbook/client';
import { useCallback, useMemo, useState } from 'react';
import { LobbyScreen } from './lobby/lobby-screen';
import { MatchScreen } from './match/match-screen';
import { GameMenu } from './menus/game-menu';
import { Home } from './menus/home';
import type { Terminal } from './screen/terminal';
import type { Exit } from './session/exit';
import type { Account, Greeting } from './session/greet';
import { ShellContext, type Place, type Shell } from './session/shell';
import { SignIn } from './session/sign-in';
import type { TokenFile } from './session/token-file';
import { useVoice } from './session/use-voice';
import { FooterContext } from './widgets/frame';

interface Props {
  readonly client: Client;
  readonly tokens: TokenFile;
  readonly greeting: Greeting;
  readonly exit: Exit;
  readonly terminal: Terminal;
}

/** The place outlives the token, so a player who must log in again comes back to the same match. */
export function App({ client, tokens, greeting, exit, terminal }: Props) {
  const [player, setPlayer] = useState<Account | 'guest' | null>(greeting.account);
  const [place, setPlace] = useState<Place>({ at: 'home' });
  const [expiry, setExpiry] = useState<string | null>(null);
  const signOut = useCallback(
    (reason: string | null) => {
      tokens.forget();
      client.setToken(null);
      setPlayer(null);
      setExpiry(reason);
    },
    [client, tokens],
  );
  const { voice, footer, dialog } = useVoice(client, greeting.trouble, signOut);

  const shell = useMemo((): Shell => {
    function go(next: Place) {
      voice.hush();
      setPlace(next);
    }
    return {
      ...voice,
      client,
      exit,
      terminal,
      go,
      games: greeting.games,
      account: player === 'guest' ? null : player,
    };
  }, [voice, client, exit, terminal, greeting, player]);

  function enter(signed: { token: string; account: Account } | null) {
    voice.hush();
    setPlayer(signed?.account ?? 'guest');
    setExpiry(null);
    if (!signed) return;
    client.setToken(signed.token);
    if (!tokens.keep(signed.token)) voice.complain(`You will have to log in again: ${tokens.path} cannot be written.`);
  }

  function logOut() {
    if (player === 'guest') setPlayer(null);
    else void voice.attempt(() => client.request(LogOut).then(() => signOut(null)));
  }

  return (
    <ShellContext value={shell}>
      <FooterContext value={footer}>
        {player ? <Screen place={place} logOut={logOut} /> : <SignIn expiry={expiry} enter={enter} />}
        {dialog}
      </FooterContext>
    </ShellContext>
  );
}

function Screen({ place, logOut }: { readonly place: Place; readonly logOut: () => void }) {
  switch (place.at) {
    case 'home':
      return <Home logOut={logOut} />;
    case 'game':
      return <GameMenu key={place.id} id={place.id} />;
    case 'lobby':
      return <LobbyScreen key={place.id} id={place.id} />;
    case 'match':
      return <MatchScreen key={place.id} id={place.id} />;
  }
}
