import type { Seat } from '@rollbook/engine';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { SeatMark } from '../pictures/seat-mark';

interface LineupProps {
  names: readonly string[];
  winners?: readonly Seat[];
  children: ReactNode;
}

export function Lineup({ names, winners = [], children }: LineupProps) {
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
      {names.map((name, seat) => (
        <span key={seat} className="flex min-w-0 items-center gap-1.5 text-ink">
          <SeatMark seat={seat} />
          <bdi className="truncate">{name}</bdi>
          {winners.includes(seat) && <Trophy size={14} role="img" aria-label="won" className="shrink-0 text-warn" />}
        </span>
      ))}
      {children}
    </div>
  );
}
