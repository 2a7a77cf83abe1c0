import type { ReactNode } from 'react';

/** A list that grows at its end and stays there, unless the reader has scrolled back. A reversed column does that. */
export function Scroller({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div role="log" aria-label={label} tabIndex={0} className="flex h-52 flex-col-reverse overflow-y-auto px-4 py-2">
      <ol className="grid grid-cols-1 gap-1 text-sm wrap-anywhere">{children}</ol>
    </div>
  );
}
