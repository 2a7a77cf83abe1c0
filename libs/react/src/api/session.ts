import { LogIn, LogOut, Me } from 'rollbook/client';
import { useMutation as useTask, useQueryClient } from '@tanstack/react-query';
import { api, storedToken } from './client';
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

/** The token is forgotten here even if the server cannot be told. */
export function useLogOut() {
  const queries = useQueryClient();
  return useTask({
    mutationFn: async () => {
      const token = storedToken.get();
      const told = api().request(LogOut);
      loggedOutHere = token;
      storedToken.set(null);
      queries.removeQueries({ queryKey: [token] });
      await told;
    },
  });
}
