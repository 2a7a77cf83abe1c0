'use client';

import { Link } from '@rollbook/react/navigation/navigation';
import { AccountMenu } from '../session/account-menu';
import { NavLink } from '@rollbook/react/navigation/nav-link';
import { ThemeSwitch } from './theme';

const SECTIONS = [
  { href: '/play/', label: 'Play' },
  { href: '/replay/', label: 'Replay' },
  { href: '/admin/', label: 'Admin' },
  { href: '/graphiql/', label: 'API' },
];

export function Masthead() {
  return (
    <header className="flex flex-wrap items-center gap-x-6 border-b border-brass/50 bg-binding px-4 text-on-binding [--focus:var(--color-brass)] sm:px-6">
      <a href="#content" className="sr-only focus:not-sr-only">
        Skip to the content
      </a>
      <Link href="/" className="flex h-13 items-center gap-2.5 font-display text-xl -outline-offset-2">
        <Logo />
        Rollbook
      </Link>
      <nav aria-label="Site" className="flex gap-5 max-sm:order-last max-sm:w-full">
        {SECTIONS.map(({ href, label }) => (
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
        <AccountMenu />
        <ThemeSwitch />
      </div>
    </header>
  );
}

/** A book whose cover is a die. */
function Logo() {
  return (
    <svg aria-hidden viewBox="0 0 32 32" className="size-7 fill-current">
      <path
        d="M8 2v28M7 2h18a5 5 0 0 1 5 5v18a5 5 0 0 1-5 5H7a5 5 0 0 1-5-5V7a5 5 0 0 1 5-5"
        className="fill-none stroke-brass stroke-2"
      />
      <circle cx="14" cy="10" r="2.2" />
      <circle cx="19" cy="16" r="2.2" />
      <circle cx="24" cy="22" r="2.2" />
    </svg>
  );
}
