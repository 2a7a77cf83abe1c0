import { LogOut, type Client } from 'rollbook/client';
import { useCallback, useMemo, useState, type ComponentProps } from 'react';
import { Inbox } from './inbox/inbox';
import { LobbyScreen } from './lobby/lobby-screen';
import { MatchScreen } from './match/match-screen';
import { GameMenu } from './menus/game-menu';
import { Home } from './menus/home';
import type { Terminal } from './screen/terminal';
import type { Exit } from './session/exit';
import type { Account, Session } from './session/open-session';
import { ShellContext, type Route, type Shell } from './session/shell';
import { SignIn, type Signed } from './session/sign-in';
import type { TokenFile } from './session/token-file';
import { useOverlays } from './session/use-overlays';
import { FooterContext } from './widgets/frame';

interface Props {
  readonly client: Client;
  readonly tokens: TokenFile;
  readonly session: Session;
  readonly exit: Exit;
  readonly terminal: Terminal;
  readonly localGames: Shell['localGames'];
}

/** The route outlives the token, so a player who must log in again comes back to the same match. */
export function App({ client, tokens, session, exit, terminal, localGames }: Props) {
  const [player, setPlayer] = useState<Account | 'watcher' | null>(session.account);
  const [route, setRoute] = useState<Route>({ at: 'home' });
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
  const { overlays, footer, dialog } = useOverlays(client, session.tokenError, signOut);

  const shell = useMemo((): Shell => {
    function go(next: Route) {
      overlays.closeAll();
      setRoute(next);
    }
    return {
      ...overlays,
      client,
      exit,
      terminal,
      localGames,
      go,
      games: session.games,
      account: player === 'watcher' ? null : player,
    };
  }, [overlays, client, exit, terminal, localGames, session, player]);

  function enter(signed: Signed | null) {
    overlays.closeAll();
    setPlayer(signed?.account ?? 'watcher');
    setExpiry(null);
    if (!signed) return;
    client.setToken(signed.token);
    if (!tokens.keep(signed.token))
      overlays.showError(`You will have to log in again: ${tokens.path} cannot be written.`);
  }

  function logOut() {
    const end = () => overlays.attempt(() => client.request(LogOut).then(() => signOut(null)));
    if (player === 'watcher') setPlayer(null);
    else if (player?.guest)
      overlays.confirm('Log out?', 'A guest cannot log in again. To keep your matches, register first.', end);
    else void end();
  }

  return (
    <ShellContext value={shell}>
      <FooterContext value={footer}>
        {player ? (
          <Inbox route={route}>
            <Screen route={route} enter={enter} logOut={logOut} />
          </Inbox>
        ) : (
          <SignIn expiry={expiry} enter={enter} />
        )}
        {dialog}
      </FooterContext>
    </ShellContext>
  );
}

function Screen({ route, ...home }: { readonly route: Route } & ComponentProps<typeof Home>) {
  switch (route.at) {
    case 'home':
      return <Home {...home} />;
    case 'game':
      return <GameMenu key={route.id} id={route.id} />;
    case 'lobby':
      return <LobbyScreen key={route.id} id={route.id} />;
    case 'match':
      return <MatchScreen key={route.id} id={route.id} />;
  }
}
