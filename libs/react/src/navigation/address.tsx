'use client';

import { createContext, startTransition, use, useOptimistic, type ReactNode } from 'react';

type Change = (parameters: URLSearchParams) => void;
type Edit = (change: Change, history?: 'push' | 'replace') => void;

const Address = createContext<{ parameters: URLSearchParams; edit: Edit } | null>(null);

function changed(address: URL | string, change: Change): URL {
  const url = new URL(address);
  change(url.searchParams);
  return url;
}

/**
 * Holds an edit of the query string until the router has taken it up. Next.js does so late, and then writes the address
 * that it knows over any newer one, so edits that built on the address bar alone would lose each other.
 */
export function AddressProvider({ routed, children }: { routed: URLSearchParams; children: ReactNode }) {
  const [edited, show] = useOptimistic<URL | null>(null);
  const edit: Edit = (change, history = 'replace') => {
    const url = changed(edited ?? window.location.href, change);
    startTransition(() => {
      show(url);
      window.history[`${history}State`](null, '', url);
    });
  };
  return <Address value={{ parameters: edited?.searchParams ?? routed, edit }}>{children}</Address>;
}

/** The query string, and a way to change it without loading anything. */
export function useAddress(): { parameters: URLSearchParams; edit: Edit } {
  const address = use(Address);
  if (!address) throw new Error('The page lacks an AddressProvider.');
  return address;
}

/**
 * Changes the address bar alone, for a page that does not read it back. Next.js takes no notice when its own state is
 * kept, so it does not give up a link that the user has just followed.
 */
export function noteInAddress(change: Change): void {
  window.history.replaceState(window.history.state, '', changed(window.location.href, change));
}
