'use client';

import { QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { api, isTransient, meansLoggedOut, setServer, storedToken } from './client';

function createCache(): QueryClient {
  return new QueryClient({
    queryCache: new QueryCache({
      onError(error, { queryKey: [token] }) {
        if (meansLoggedOut(error) && token === storedToken.get()) storedToken.set(null);
      },
    }),
    // The client retries what is worth it, and a server on this machine needs no network.
    defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
  });
}

/** What failed for want of a server is asked again once the socket has found one, so that its error goes. */
function refetchOnReturn(cache: QueryClient): () => void {
  return api().onStatus((status) => {
    if (status !== 'connected') return;
    void cache.invalidateQueries({
      predicate: ({ state: { error } }) => isTransient(error),
    });
  });
}

export function ApiProvider({ children }: { children: ReactNode }) {
  const [cache] = useState(createCache);
  useEffect(() => refetchOnReturn(cache), [cache]);
  return <QueryClientProvider client={cache}>{children}</QueryClientProvider>;
}

/** Connects the hooks of an app of your own to the server at `url`. A page has one server at a time. */
export function RollbookProvider({ url, children }: { url: string; children: ReactNode }) {
  // Not in an effect, since the children's effects would run before it.
  setServer(url);
  return <ApiProvider key={url}>{children}</ApiProvider>;
}
