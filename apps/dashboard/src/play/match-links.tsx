import { ChevronRight } from 'lucide-react';
import { Link } from '@rollbook/react/navigation/navigation';
import type { ReactNode } from 'react';
import { matchPath } from '@rollbook/react/navigation/paths';
import { Badge } from '@rollbook/react/ui/badge';
import { LiveItem } from '@rollbook/react/ui/live-list';
import { formatDay, TimeAgo } from '@rollbook/react/ui/time';
import { formatNumber } from '@rollbook/react/ui/words';
import { graphql } from '../generated';
import type { ListedMatchFragment } from '../generated/graphql';
import { GameTitle } from '../matches/game-title';
import { ResultBadge } from '../matches/result-badge';
import { SeatNames } from '../matches/seats';

graphql(`
  fragment ListedMatch on Match {
    ...MatchRow
    daily
    outcome {
      scores
    }
  }
`);

interface RowLinkProps {
  href: string;
  title: ReactNode;
  detail: ReactNode;
  children: ReactNode;
}

/** A row of a list that leads to a match or a lobby. */
export function RowLink({ href, title, detail, children }: RowLinkProps) {
  return (
    <LiveItem>
      <Link href={href} className="flex items-center gap-3 px-4 py-2.5 text-sm -outline-offset-2 hover:bg-sunken/50">
        <span className="grid min-w-0 grow gap-0.5">
          {title}
          <span className="text-muted">{detail}</span>
        </span>
        <span className="grid shrink-0 justify-items-end gap-0.5">{children}</span>
        <ChevronRight size={16} className="shrink-0 text-muted" />
      </Link>
    </LiveItem>
  );
}

export function MatchLink({ match, children }: { match: ListedMatchFragment; children: ReactNode }) {
  const { id, seats, daily, startedAt } = match;
  const company = seats.length > 1 ? <SeatNames seats={seats} /> : daily ? `Challenge of ${formatDay(daily)}` : 'Solo';
  return (
    <RowLink
      href={matchPath(id)}
      title={<GameTitle {...match} />}
      detail={
        <>
          {company} · <TimeAgo at={startedAt} />
        </>
      }
    >
      {children}
    </RowLink>
  );
}

/** How a match stands for one of its players. */
export function Standing({ match, accountId }: { match: ListedMatchFragment; accountId: string }) {
  const { status, outcome, seats } = match;
  if (status === 'ACTIVE') return <Badge tone="info">In play</Badge>;
  const seat = seats.findIndex(({ account }) => account?.id === accountId);
  const result = seats[seat]?.result;
  if (!result) return <Badge>Aborted</Badge>;
  if (outcome && seats.length === 1 && result === 'LOST')
    return <Badge>Score {formatNumber(outcome.scores[seat] ?? 0)}</Badge>;
  return <ResultBadge result={result} />;
}
