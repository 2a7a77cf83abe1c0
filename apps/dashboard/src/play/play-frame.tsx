import { LoaderCircle } from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { MouseEvent, ReactNode } from 'react';
import { useConnection } from '../api/hooks';
import { PlayNav } from './play-nav';

/**
 * A server close by answers between the two clicks of a double click, so being busy is no guard against the second.
 * Only that one is dropped: whoever keeps clicking means it.
 */
function dropSecondClick(event: MouseEvent) {
  if (event.detail !== 2 || !(event.target instanceof Element)) return;
  if (!event.target.closest('button, [role=button]')) return;
  event.preventDefault();
  event.stopPropagation();
}

export function PlayFrame({ children }: { children: ReactNode }) {
  const inMatch = usePathname().startsWith('/play/match');
  return (
    <div onClickCapture={dropSecondClick}>
      {!inMatch && <PlayNav />}
      {children}
      <Reconnecting />
    </div>
  );
}

function Reconnecting() {
  return (
    <div role="status" className="pointer-events-none fixed inset-x-0 top-3 z-50 flex justify-center px-4">
      {useConnection() === 'reconnecting' && (
        <p className="flex items-center gap-2 rounded-md border border-warn bg-surface px-4 py-2 text-sm text-warn shadow-lg">
          <LoaderCircle size={16} className="shrink-0 animate-spin" />
          Reconnecting… Nothing that was played is lost.
        </p>
      )}
    </div>
  );
}
