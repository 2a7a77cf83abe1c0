import { ArrowRight } from 'lucide-react';
import type { Change } from './changes';

const MAX_CHANGES = 50;
const MAX_VALUE_LENGTH = 90;

export function brief(value: unknown): string {
  if (value === undefined || value === null) return 'none';
  const text = typeof value === 'string' ? value : JSON.stringify(value).replaceAll('"', '').replace(/[,:]/g, '$& ');
  return text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text;
}

export function ChangeList({ changes }: { changes: readonly Change[] }) {
  return (
    <ul className="grid grid-cols-1 gap-1 text-xs">
      {changes.slice(0, MAX_CHANGES).map(({ path, before, after }) => (
        <li key={path.join('/')} className="flex flex-wrap justify-between gap-x-3">
          <span className="text-muted">{path.join(' › ')}</span>
          <span className="min-w-0 font-mono wrap-anywhere">
            <del className="text-bad no-underline">{brief(before)}</del>
            <ArrowRight size={12} role="img" aria-label="became" className="mx-1 inline text-muted" />
            <ins className="font-semibold text-good no-underline">{brief(after)}</ins>
          </span>
        </li>
      ))}
      {changes.length > MAX_CHANGES && <li className="text-muted">and {changes.length - MAX_CHANGES} more</li>}
    </ul>
  );
}
