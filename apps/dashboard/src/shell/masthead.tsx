'use client';

import { Link } from '@rollbook/react/navigation/navigation';
import { Bell } from '../inbox/bell';
import { AccountMenu } from '../session/account-menu';
import { useSession } from '@rollbook/react/api/session';
import { useSite } from '@rollbook/react/api/site';
import { NavLink } from '@rollbook/react/navigation/nav-link';
import { ThemeSwitch } from './theme';

const FOR_ALL = [
  { href: '/play/', label: 'Play' },
  { href: '/replay/', label: 'Replay' },
];
const FOR_ADMINS = [...FOR_ALL, { href: '/admin/', label: 'Admin' }, { href: '/graphiql/', label: 'API' }];

export function Masthead() {
  const { name } = useSite();
  const sections = useSession().isAdmin ? FOR_ADMINS : FOR_ALL;
  return (
    <header className="flex flex-wrap items-center gap-x-6 border-b border-brass/50 bg-binding px-4 text-on-binding [--focus:var(--color-brass)] sm:px-6">
      <a href="#content" className="sr-only focus:not-sr-only">
        Skip to the content
      </a>
      <Link
        href="/"
        className="flex h-13 min-w-0 items-center gap-2.5 font-display text-xl -outline-offset-2 max-sm:flex-1 sm:max-w-sm"
      >
        <img src="/site/logo" alt="" className="h-7 w-auto max-w-24 min-w-7 shrink-0 object-contain sm:max-w-40" />
        <bdi className="truncate max-sm:line-clamp-2 max-sm:text-base/tight max-sm:whitespace-normal">{name}</bdi>
      </Link>
      <nav aria-label="Site" className="flex gap-5 max-sm:order-last max-sm:w-full">
        {sections.map(({ href, label }) => (
          <NavLink
            key={href}
            href={href}
            className="flex h-10 items-center border-y-3 border-transparent text-sm font-medium text-on-binding/80 -outline-offset-2 hover:text-on-binding aria-[current]:border-b-brass aria-[current]:text-on-binding sm:h-13"
          >
            {label}
          </NavLink>
        ))}
      </nav>
      <div className="ml-auto flex items-center gap-1">
        <Bell />
        <AccountMenu />
        <ThemeSwitch />
      </div>
    </header>
  );
}
