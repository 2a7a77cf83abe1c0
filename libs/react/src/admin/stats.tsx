import type { ReactNode } from 'react';
import { formatNumber } from '../ui/words';

/** The headline figures of a page. */
export function Stats({ stats }: { stats: Readonly<Record<string, ReactNode>> }) {
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(9rem,1fr))] gap-3">
      {Object.entries(stats).map(([name, value]) => (
        <div key={name} className="rounded-lg border bg-surface px-4 py-3">
          <dt className="caption">{name}</dt>
          <dd className="mt-1 text-2xl font-semibold tabular-nums">
            {typeof value === 'number' ? formatNumber(value) : (value ?? '–')}
          </dd>
        </div>
      ))}
    </dl>
  );
}
