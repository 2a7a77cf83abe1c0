import type { ReactNode } from 'react';

/** A sentence that calls for attention, with what can be done about it. */
export function Notice({ text, children }: { text: ReactNode; children?: ReactNode }) {
  return (
    <div className="flex flex-wrap items-center gap-2 rounded-md border border-info/40 bg-info/8 px-3 py-2 text-sm">
      <p role="status" className="min-w-0 grow wrap-anywhere">
        {text}
      </p>
      {children}
    </div>
  );
}
