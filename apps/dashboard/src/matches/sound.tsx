import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';

/** The verdict on a match that has verified. */
export function Sound({ children }: { children: ReactNode }) {
  return (
    <div className="grid grid-cols-1 gap-2 rounded-md border border-good/40 bg-good/8 p-3 text-sm">
      <p className="flex items-center gap-2 font-semibold text-good">
        <ShieldCheck size={18} /> Sound
      </p>
      {children}
    </div>
  );
}
