import { LogIn } from 'rollbook/client';
import { useEnterAsGuest, useRegister } from '../account/guest';
import { api, storedToken } from '../api/client';
import { useLogOut, useSession } from '../api/session';
import { useRequests } from './use-requests';

/** Who is playing, and the ways in and out. `account` is null for a stranger, and undefined until that is known. */
export function useAccount() {
  const { account, error: unknown } = useSession();
  const { run, error, busy } = useRequests();
  const guest = useEnterAsGuest();
  const registering = useRegister();
  const leaving = useLogOut();
  return {
    account,
    error: error ?? unknown,
    busy,
    playAsGuest: () => run(() => guest.mutateAsync()),
    register: (email: string, password: string, name?: string) =>
      run(() => registering.mutateAsync({ email, password, name })),
    logIn: (email: string, password: string) =>
      run(async () => storedToken.set((await api().request(LogIn, { email, password })).logIn.token)),
    logOut: () => run(() => leaving.mutateAsync()),
    /** For a token that was got in another way. */
    setToken: (token: string | null) => storedToken.set(token),
  };
}
