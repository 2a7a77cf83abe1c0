import { useSession } from '@rollbook/react/api/session';
import { NavLink } from '@rollbook/react/navigation/nav-link';
import { playerPath } from '@rollbook/react/navigation/paths';
import { GamesMenu } from '../games/game-pages';

export function PlayNav() {
  const { account } = useSession();
  return (
    <nav aria-label="Play" className="flex overflow-x-auto border-b bg-surface px-2 sm:px-3">
      <Entry href="/play/" label="Games" />
      <Entry href="/play/lobbies/" label="Lobbies" />
      <Entry href="/play/tournaments/" label="Tournaments" />
      <Entry href="/play/leaderboards/" label="Leaderboards" />
      <GamesMenu area="/play/">{({ href, label }) => <Entry key={href} href={href} label={label} />}</GamesMenu>
      {account && <Entry href={playerPath(account.id)} label="Profile" />}
      {account && <Entry href="/play/account/" label="Settings" />}
    </nav>
  );
}

function Entry({ href, label }: { href: string; label: string }) {
  return (
    <NavLink
      exact={href === '/play/'}
      href={href}
      className="flex h-10 shrink-0 items-center px-2 text-xs font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink sm:px-3 sm:text-sm"
    >
      {label}
    </NavLink>
  );
}
