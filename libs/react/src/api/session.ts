import { LogIn, LogOut, Me } from 'rollbook/client';
import { useMutation as useTask, useQueryClient } from '@tanstack/react-query';
import { api, storedGuest, storedToken } from './client';
import { useMutation, useQuery } from './hooks';
import { useStored } from './stored';

/** `account` is null for a stranger, and undefined until that is known. */
export function useSession() {
  const token = useStored(storedToken);
  const { data, error, refetch } = useQuery(Me, {}, { enabled: Boolean(token) });
  const account = token === null ? null : data && (data.me ?? null);
  return { token, account, isAdmin: account?.role === 'ADMIN', error, refetch };
}

export function useLogIn(onEnter?: () => void) {
  return useMutation(LogIn, {
    refresh: false,
    onSuccess({ logIn }) {
      storedToken.set(logIn.token);
      onEnter?.();
    },
  });
}

let loggedOutHere: string | null = null;

/** Whether this tab's user ended the token, and so need not be told. */
export const wasLoggedOutHere = (token: string | null | undefined) => token === loggedOutHere;

/** Gives a function that forgets the token once `ending` has succeeded. */
export function useEndSession() {
  const queries = useQueryClient();
  return async (ending?: () => Promise<unknown>) => {
    const token = storedToken.get();
    // Noted first, since the socket may hear of the end before the answer comes.
    loggedOutHere = token;
    if (ending)
      await ending().catch((error: unknown) => {
        loggedOutHere = null;
        throw error;
      });
    storedToken.set(null);
    queries.removeQueries({ queryKey: [token] });
  };
}

/** The token is forgotten here even if the server cannot be told. A guest's is put aside, since it has no other way in. */
export function useLogOut() {
  const { account } = useSession();
  const endSession = useEndSession();
  return useTask({
    mutationFn: () => {
      const token = storedToken.get();
      if (account?.guest && !account.email) storedGuest.set(token);
      return Promise.all([token !== storedGuest.get() && api().request(LogOut), endSession()]);
    },
  });
}
