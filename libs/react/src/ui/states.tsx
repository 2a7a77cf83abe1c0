'use client';

import { CircleAlert, LoaderCircle } from 'lucide-react';
import { createContext, type ReactNode } from 'react';
import { Button } from './button';

export function Loading({ label = 'Loading' }: { label?: string }) {
  return (
    <p role="status" className="flex items-center justify-center gap-2 p-10 text-sm text-muted">
      <LoaderCircle size={16} className="animate-spin" />
      {label}…
    </p>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="grid justify-items-center gap-2 px-4 py-10 text-center">
      <p className="font-display text-lg">{title}</p>
      {children && <div className="max-w-md text-sm text-muted">{children}</div>}
    </div>
  );
}

export function ErrorNote({ error, retry }: { error: Error; retry?: () => unknown }) {
  return (
    <div role="alert" className="flex items-center gap-3 rounded-md border border-bad/40 bg-bad/8 p-3 text-sm text-bad">
      <CircleAlert size={18} className="shrink-0" />
      <p className="min-w-0 grow wrap-anywhere">{error.message}</p>
      {retry && (
        <Button small className="text-ink" onClick={() => void retry()}>
          Try again
        </Button>
      )}
    </div>
  );
}

/** True while the answer to other variables is still on show. */
export const Outdated = createContext(false);

/** False until the server has answered for these variables. Later changes are live ones, which the user did not ask for. */
export const Fetched = createContext(true);

interface LoadedProps<Data> {
  query: {
    data: Data | undefined;
    error: Error | null;
    refetch: () => unknown;
    isPlaceholderData?: boolean;
    isFetchedAfterMount?: boolean;
  };
  children: (data: Data) => ReactNode;
}

/** Shows a query's data once it is there. If fetching it again fails, the old data stays, under the error. */
export function Loaded<Data>({
  query: { data, error, refetch, isPlaceholderData = false, isFetchedAfterMount = true },
  children,
}: LoadedProps<Data>) {
  return (
    <>
      {error && (
        <div className="p-3">
          <ErrorNote error={error} retry={refetch} />
        </div>
      )}
      {data === undefined ? (
        !error && <Loading />
      ) : (
        <Outdated value={isPlaceholderData}>
          <Fetched value={isFetchedAfterMount}>{children(data)}</Fetched>
        </Outdated>
      )}
    </>
  );
}
