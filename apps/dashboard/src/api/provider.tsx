'use client';

import { QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { meansLoggedOut, storedToken } from './client';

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

export function ApiProvider({ children }: { children: ReactNode }) {
  const [cache] = useState(createCache);
  return <QueryClientProvider client={cache}>{children}</QueryClientProvider>;
}
