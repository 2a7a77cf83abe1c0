import type { Result } from 'rollbook/engine';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { ResultBadge } from '../matches/result-badge';
import { SeatMark } from '@rollbook/react/board/seat-mark';

interface LineupProps {
  names: readonly string[];
  /** By seat. */
  results: readonly { readonly result?: Result | null }[];
  /** Whether the names are only what a file says. */
  unproven?: boolean;
  children: ReactNode;
}

export function Lineup({ names, results, unproven = false, children }: LineupProps) {
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
      <ul aria-label="Seats" className="flex min-w-0 flex-wrap items-center gap-x-4 gap-y-1">
        {names.map((name, seat) => {
          const result = results[seat]?.result;
          return (
            <li key={seat} className="flex min-w-0 items-center gap-1.5 text-ink">
              <SeatMark seat={seat} />
              <bdi className="truncate">{name}</bdi>
              {unproven && <span className="text-muted">(unproven)</span>}
              {result === 'WON' && !unproven && <Trophy size={14} className="shrink-0 text-warn" />}
              {result && result !== 'LOST' && <ResultBadge result={result} />}
            </li>
          );
        })}
      </ul>
      {children}
    </div>
  );
}
