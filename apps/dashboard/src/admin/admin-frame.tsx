import './admin.css';
import {
  AlarmClock,
  Armchair,
  Dices,
  Flag,
  Gauge,
  Layers,
  Package,
  Puzzle,
  ScrollText,
  Stamp,
  Swords,
  Users,
  Webhook,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { RollbookError } from 'rollbook/client';
import type { MenuEntry } from 'rollbook/react';
import { LogInForm } from '@rollbook/react/account/log-in-form';
import { LiveBadge } from '@rollbook/react/api/live-badge';
import { useSession } from '@rollbook/react/api/session';
import { NavLink } from '@rollbook/react/navigation/nav-link';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';
import { formatNumber } from '@rollbook/react/ui/words';
import { GamesMenu } from '../games/game-pages';
import { useFollowedHead } from './followed-head';

const PAGES = [
  { href: '/admin/', label: 'Overview', icon: Gauge },
  { href: '/admin/lobbies/', label: 'Lobbies', icon: Armchair },
  { href: '/admin/matches/', label: 'Matches', icon: Swords },
  { href: '/admin/players/', label: 'Players', icon: Users },
  { href: '/admin/moderation/', label: 'Moderation', icon: Flag },
];

const TOOLS = [
  { href: '/admin/games/', label: 'Games', icon: Package },
  { href: '/admin/dice/', label: 'Dice', icon: Dices },
  { href: '/admin/events/', label: 'Event log', icon: ScrollText },
  { href: '/admin/projections/', label: 'Projections', icon: Layers },
  { href: '/admin/timers/', label: 'Timers', icon: AlarmClock },
  { href: '/admin/webhooks/', label: 'Webhooks', icon: Webhook },
  { href: '/admin/audit/', label: 'Audit', icon: Stamp },
];

/** The log-in and the menu around every admin page. The server guards the data, so this only spares others the errors. */
export function AdminFrame({ children }: { children: ReactNode }) {
  const { account, isAdmin, error, refetch } = useSession();
  // While the accounts' projection is stopped no role can be read, and an admin needs these pages to restart it.
  const roleUnknown = account === undefined && error instanceof RollbookError && error.code === 'UNAVAILABLE';
  const [admitted, setAdmitted] = useState(false);
  if (roleUnknown && !admitted) setAdmitted(true);
  if (isAdmin || (admitted && account === undefined)) return <Console>{children}</Console>;
  return (
    <div className="mx-auto mt-[8vh] w-full max-w-md">
      <Page
        title="Admin log-in"
        lead={
          account ? (
            <>
              <bdi>{account.name}</bdi> is not an admin. Log in with an account that is.
            </>
          ) : (
            "The server prints the first admin's password when it first starts."
          )
        }
      >
        <Loaded query={{ data: account, error, refetch }}>
          {() => (
            <Panel>
              <LogInForm />
            </Panel>
          )}
        </Loaded>
      </Page>
    </div>
  );
}

function Console({ children }: { children: ReactNode }) {
  const head = useFollowedHead();
  return (
    <div className="flex grow max-lg:flex-col">
      <div className="shrink-0 bg-surface max-lg:border-b lg:w-52 lg:border-r">
        <div className="sticky top-0 grid gap-3 p-2 lg:p-3">
          <nav aria-label="Admin" className="grid grid-cols-4 gap-1 md:grid-cols-6 lg:grid-cols-1">
            {PAGES.map(menuLink)}
            <GamesMenu area="/admin/">{menuLink}</GamesMenu>
            {TOOLS.map(menuLink)}
          </nav>
          <div className="flex items-center justify-between gap-2 px-1 text-xs text-muted lg:border-t lg:pt-3">
            <LiveBadge />
            {head !== null && <span className="tabular-nums">{formatNumber(head)} events</span>}
          </div>
        </div>
      </div>
      <div className="stacks-tables min-w-0 grow">{children}</div>
    </div>
  );
}

function menuLink({ href, label, icon: Icon = Puzzle }: Omit<MenuEntry, 'href'> & { href: string }) {
  return (
    <NavLink
      key={href}
      href={href}
      exact={href === '/admin/'}
      className="flex h-9 items-center gap-2.5 rounded-md text-xs font-medium max-sm:justify-center sm:px-2.5 sm:text-sm text-muted -outline-offset-2 hover:bg-sunken aria-[current]:bg-accent/10 aria-[current]:text-accent"
    >
      <Icon size={16} className="max-sm:hidden" />
      {label}
    </NavLink>
  );
}
