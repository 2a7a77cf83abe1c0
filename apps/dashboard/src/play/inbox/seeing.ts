import { useEffect, useSyncExternalStore } from 'react';
import { api } from '@rollbook/react/api/client';
import { graphql } from '../../generated';

const MarkSeen = graphql(`
  mutation MarkSeen($ids: [ID!]!) {
    markSeen(ids: $ids)
  }
`);

/** If it fails they stay unseen, which is no matter for an error message. */
export function markSeen(ids: readonly string[]): void {
  if (ids.length === 0) return;
  api()
    .request(MarkSeen, { ids: [...ids] })
    .catch(() => undefined);
}

function watchVisibility(changed: () => void) {
  document.addEventListener('visibilitychange', changed);
  return () => document.removeEventListener('visibilitychange', changed);
}

/** False for a tab in the background, in which nothing counts as seen. */
export function useIsVisible(): boolean {
  return useSyncExternalStore(
    watchVisibility,
    () => document.visibilityState === 'visible',
    () => false,
  );
}

/** Marks notifications that are on show. */
export function useMarkSeen(notifications: readonly { id: string }[]): void {
  const ids = notifications.map(({ id }) => id).join();
  useEffect(() => markSeen(ids ? ids.split(',') : []), [ids]);
}
