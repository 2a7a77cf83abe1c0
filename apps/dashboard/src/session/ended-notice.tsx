import { X } from 'lucide-react';
import { useState } from 'react';
import { useHasGuest } from '@rollbook/react/account/guest';
import { LogInForm } from '@rollbook/react/account/log-in-form';
import { GuestButton } from '@rollbook/react/account/welcome';
import { storedToken } from '@rollbook/react/api/client';
import { wasLoggedOutHere } from '@rollbook/react/api/session';
import { useStored } from '@rollbook/react/api/stored';
import { Button, IconButton } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';

/** A page goes on as a stranger's once its token has ended, which in a match looks like spectating. */
export function EndedNotice() {
  const token = useStored(storedToken);
  const hasGuest = useHasGuest();
  const [last, setLast] = useState({ token, ended: false });
  if (last.token !== token) {
    setLast({ token, ended: token === null && Boolean(last.token) && !wasLoggedOutHere(last.token) });
  }
  if (!last.ended) return null;
  return (
    <div
      role="alert"
      className="sticky top-0 z-30 flex items-center justify-center gap-3 border-b border-warn bg-surface px-4 py-2 text-sm"
    >
      <p>You have been logged out. Until you log in again you can only watch, and any match of yours goes on.</p>
      <Dialog
        trigger={
          <Button small tone="primary">
            Log in again
          </Button>
        }
        title="Log in again"
        description="You come back to this page, and to your seat."
      >
        {hasGuest && <GuestButton />}
        <LogInForm />
      </Dialog>
      <IconButton small icon={X} label="Dismiss" onClick={() => setLast({ token, ended: false })} />
    </div>
  );
}
