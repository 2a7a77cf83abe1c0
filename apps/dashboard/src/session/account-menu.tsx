import { LogOut } from 'lucide-react';
import { LogInForm } from '@rollbook/react/account/log-in-form';
import { GuestRegistration, WHY_REGISTER } from '@rollbook/react/account/register-form';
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
      <bdi className="mr-1 max-w-48 truncate text-sm max-sm:sr-only">{account?.name}</bdi>
      {account?.guest && (
        <Dialog
          trigger={
            <Button small tone="quiet" className="border-brass!">
              Register
            </Button>
          }
          title="Keep this account"
          description={WHY_REGISTER}
        >
          <GuestRegistration />
        </Dialog>
      )}
      <IconButton small icon={LogOut} label="Log out" onClick={() => logOut.mutate()} />
    </>
  );
}
