import { teamName } from 'rollbook/engine';
import { Users } from 'lucide-react';
import { colourOf } from '@rollbook/react/board/seat-mark';

/** Nothing for a seat that has no partners. */
export function TeamBadge({ team }: { team: number | null | undefined }) {
  if (team == null) return null;
  return (
    <span className="inline-flex items-center gap-1 text-xs font-medium whitespace-nowrap text-muted">
      <Users size={14} aria-hidden color={colourOf(team)} />
      {teamName(team)}
    </span>
  );
}
