import { LoaderCircle } from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useConnection } from '@rollbook/react/api/hooks';
import { ClickGuard } from '@rollbook/react/ui/click-guard';
import { PlayNav } from './play-nav';

export function PlayFrame({ children }: { children: ReactNode }) {
  const inMatch = usePathname().startsWith('/play/match');
  return (
    <ClickGuard>
      {!inMatch && <PlayNav />}
      {children}
      <Reconnecting />
    </ClickGuard>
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
