import { useEffect } from 'react';
import { graphql } from '../generated';
import { useShell } from '../session/shell';

const MarkSeen = graphql(`
  mutation MarkShownSeen($ids: [ID!]!) {
    markSeen(ids: $ids)
  }
`);

/** Marks notifications that are on show. If that fails they stay unseen, which is no matter for an error message. */
export function useMarkSeen(notifications: readonly { readonly id: string }[]): void {
  const { client } = useShell();
  const ids = notifications.map(({ id }) => id).join();
  useEffect(() => {
    if (ids) client.request(MarkSeen, { ids: ids.split(',') }).catch(() => undefined);
  }, [client, ids]);
}
