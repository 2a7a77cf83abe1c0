import type { ConnectionStatus, Document, RollbookError } from 'rollbook/client';
import * as cache from '@tanstack/react-query';
import { useEffect, useEffectEvent, useInsertionEffect, useRef, useState, useSyncExternalStore } from 'react';
import { useStored } from './stored';
import { api, isTransient, meansBanned, meansLoggedOut, storedToken } from './client';

interface QueryOptions {
  enabled?: boolean;
  /** Keeps the last answer on show while other variables are fetched, as for the pages of a list. */
  keepPrevious?: boolean;
  /** For an answer that does not change, such as the list of games. It is never fetched again. */
  fixed?: boolean;
  refetchEveryMs?: number;
  /** Tries again for as long as the server is away. Meanwhile `failureReason` says why. */
  keepTrying?: boolean;
}

/** Answers are cached by token, so what one account was shown never reaches the next. */
export function useQuery<Result, Variables extends object>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  { enabled = true, keepPrevious, fixed, refetchEveryMs, keepTrying = false }: QueryOptions = {},
) {
  const token = useStored(storedToken);
  return cache.useQuery<Result>({
    queryKey: [token, document, variables],
    queryFn: ({ signal }) => api().request(document, variables, { signal }),
    enabled: enabled && token !== undefined,
    staleTime: fixed ? 'static' : 0,
    retry: (_, error) => keepTrying && isTransient(error),
    refetchInterval: refetchEveryMs,
    placeholderData: (data, previous) => (keepPrevious && previous?.queryKey[0] === token ? data : undefined),
  });
}

interface MutationOptions<Result> {
  onSuccess?: (result: Result) => void;
  /** Whether the queries on the page are then fetched again. They are by default. */
  refresh?: boolean;
}

/** A document that declares `$commandId` gets one from the client, and is then safely retried. */
export function useMutation<Result, Variables extends object>(
  document: Document<Result, Variables>,
  { onSuccess, refresh = true }: MutationOptions<Result> = {},
) {
  const queries = cache.useQueryClient();
  return cache.useMutation({
    mutationFn: (variables: Variables) => api().request(document, variables),
    // Variables may hold a password.
    gcTime: 0,
    onSuccess(result) {
      onSuccess?.(result);
      if (refresh) void queries.invalidateQueries();
    },
    onError(error) {
      // A wrong password has this code too, so it is left to a query to find out whether the token has ended.
      if (meansLoggedOut(error) || meansBanned(error)) void queries.invalidateQueries();
    },
  });
}

/** Subscribes while `variables` is not null. Returns the error that ended the subscription, if one did. */
export function useSubscription<Result, Variables extends object>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables> | null,
  onData: (data: NoInfer<Result>) => void,
): RollbookError | null {
  const latest = useRef(onData);
  useInsertionEffect(() => {
    latest.current = onData;
  });
  return useListening(document, variables, (given, error) =>
    api().subscribe(document, given, { next: (data) => latest.current(data), error }),
  );
}

/** Listens while `variables` is not null, and anew when they, the `source` or the account change. */
export function useListening<Variables extends object>(
  source: unknown,
  variables: Variables | null,
  listen: (variables: Variables, onError: (error: RollbookError) => void) => () => void,
): RollbookError | null {
  const token = useStored(storedToken);
  const queries = cache.useQueryClient();
  const [failure, setFailure] = useState<{ key: string; error: RollbookError }>();
  const key = token === undefined || variables === null ? null : cache.hashKey([token, variables]);

  const begin = useEffectEvent((key: string) => {
    if (variables === null) return undefined;
    return listen(variables, (error) => {
      setFailure({ key, error });
      // The token or the role may have ended.
      void queries.invalidateQueries();
    });
  });
  useEffect(() => (key === null ? undefined : begin(key)), [source, key]);

  return failure?.key === key ? failure.error : null;
}

/** Gives a function that fetches the page's queries again. */
export function useRefresh(): () => Promise<void> {
  const queries = cache.useQueryClient();
  return () => queries.invalidateQueries();
}

const watchConnection = (changed: () => void) => api().onStatus(changed);

export function useConnection(): ConnectionStatus {
  return useSyncExternalStore(
    watchConnection,
    () => api().status,
    () => 'idle',
  );
}
