import { LogOut } from 'lucide-react';
import { LogInForm } from '@rollbook/react/account/log-in-form';
import { useLogOut, useSession } from '@rollbook/react/api/session';
import { Button, IconButton } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';

export function AccountMenu() {
  const { token, account } = useSession();
  const logOut = useLogOut();
  if (token === undefined) return null;
  if (token === null) {
    return (
      <Dialog
        trigger={
          <Button small tone="quiet">
            Log in
          </Button>
        }
        title="Log in"
        description="Every page then shows what your account may see."
      >
        <LogInForm />
      </Dialog>
    );
  }
  return (
    <>
      <bdi className="max-w-28 truncate text-sm sm:max-w-48">{account?.name}</bdi>
      <IconButton small icon={LogOut} label="Log out" onClick={() => logOut.mutate()} />
    </>
  );
}
