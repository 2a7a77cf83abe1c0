import { LogIn, Register } from 'rollbook/client';
import { useEnterAsGuest } from '../account/guest';
import { api, storedToken } from '../api/client';
import { useLogOut, useSession } from '../api/session';
import { useRequests } from './use-requests';

/** Who is playing, and the ways in and out. `account` is null for a stranger, and undefined until that is known. */
export function useAccount() {
  const { account, error: unknown } = useSession();
  const { run, error, busy } = useRequests();
  const guest = useEnterAsGuest();
  const leaving = useLogOut();
  const enter = (signIn: () => Promise<{ token: string }>) => run(async () => storedToken.set((await signIn()).token));
  return {
    account,
    error: error ?? unknown,
    busy,
    playAsGuest: () => run(() => guest.mutateAsync()),
    register: (email: string, password: string, name?: string) =>
      enter(async () => (await api().request(Register, { email, password, name })).register),
    logIn: (email: string, password: string) =>
      enter(async () => (await api().request(LogIn, { email, password })).logIn),
    logOut: () => run(() => leaving.mutateAsync()),
    /** For a token that was got in another way. */
    setToken: (token: string | null) => storedToken.set(token),
  };
}
