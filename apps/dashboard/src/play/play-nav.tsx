import { useSession } from '@rollbook/react/api/session';
import { NavLink } from '@rollbook/react/navigation/nav-link';
import { playerPath } from './paths';

export function PlayNav() {
  const { account } = useSession();
  const links = {
    Games: '/play/',
    Lobbies: '/play/lobbies/',
    Leaderboards: '/play/leaderboards/',
    ...(account && { Profile: playerPath(account.id), Settings: '/play/account/' }),
  };
  return (
    <nav aria-label="Play" className="flex overflow-x-auto border-b bg-surface px-2 sm:px-3">
      {Object.entries(links).map(([label, href]) => (
        <NavLink
          key={label}
          exact
          href={href}
          className="flex h-10 items-center px-2 text-xs font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink sm:px-3 sm:text-sm"
        >
          {label}
        </NavLink>
      ))}
    </nav>
  );
}
