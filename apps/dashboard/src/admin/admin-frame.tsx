import './admin.css';
import { RollbookError } from 'rollbook/client';
import {
  AlarmClock,
  Armchair,
  Castle,
  Coins,
  Dices,
  Flag,
  Gauge,
  Layers,
  ScrollText,
  Stamp,
  Swords,
  Users,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LiveBadge } from '@rollbook/react/api/live-badge';
import { LogInForm } from '../session/log-in-form';
import { useSession } from '@rollbook/react/api/session';
import { NavLink } from '@rollbook/react/navigation/nav-link';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';
import { formatNumber } from '@rollbook/react/ui/words';
import { useFollowedHead } from './followed-head';

const PAGES = [
  { href: '/admin/', label: 'Overview', icon: Gauge },
  { href: '/admin/lobbies/', label: 'Lobbies', icon: Armchair },
  { href: '/admin/matches/', label: 'Matches', icon: Swords },
  { href: '/admin/players/', label: 'Players', icon: Users },
  { href: '/admin/moderation/', label: 'Moderation', icon: Flag },
  { href: '/admin/economy/', label: 'Economy', icon: Coins },
  { href: '/admin/dungeons/', label: 'Dungeons', icon: Castle },
  { href: '/admin/dice/', label: 'Dice', icon: Dices },
  { href: '/admin/events/', label: 'Event log', icon: ScrollText },
  { href: '/admin/projections/', label: 'Projections', icon: Layers },
  { href: '/admin/timers/', label: 'Timers', icon: AlarmClock },
  { href: '/admin/audit/', label: 'Audit', icon: Stamp },
];

/** What every admin page stands in. The server guards the data; this only spares others a page of errors. */
export function AdminFrame({ children }: { children: ReactNode }) {
  const { account, isAdmin, error, refetch } = useSession();
  // With the accounts' projection stopped nobody's role can be read, and it is in here that it is started again.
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
            {PAGES.map(({ href, label, icon: Icon }) => (
              <NavLink
                key={href}
                href={href}
                exact={href === '/admin/'}
                className="flex h-9 items-center gap-2.5 rounded-md text-xs font-medium max-sm:justify-center sm:px-2.5 sm:text-sm text-muted -outline-offset-2 hover:bg-sunken aria-[current]:bg-accent/10 aria-[current]:text-accent"
              >
                <Icon size={16} className="max-sm:hidden" />
                {label}
              </NavLink>
            ))}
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
