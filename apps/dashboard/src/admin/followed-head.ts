import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useSubscription } from '@rollbook/react/api/hooks';
import { graphql } from '../generated';

const HeadMoved = graphql(`
  subscription HeadMoved {
    headMoved
  }
`);

const DIALOG_POLL_MS = 200;

/** The position of the newest event. Whenever it moves, every query on the page is fetched again. */
export function useFollowedHead(): number | null {
  const queries = useQueryClient();
  const [refresh] = useState(() => refresherOf(queries));
  const [head, setHead] = useState<number | null>(null);
  useSubscription(HeadMoved, {}, ({ headMoved }) => {
    setHead(headMoved);
    // A hidden tab catches up when it is shown again.
    if (!document.hidden) void refresh();
  });
  return head;
}

/** One round of fetches at a time, so a slow server is not asked faster than it answers. */
function refresherOf(queries: QueryClient): () => Promise<void> {
  let running = false;
  let due = false;
  return async () => {
    due = true;
    if (running) return;
    running = true;
    while (due) {
      // A row that moved off the page would take its open dialog with it.
      while (document.querySelector('[role=dialog]'))
        await new Promise((resolve) => setTimeout(resolve, DIALOG_POLL_MS));
      // A fetch that is already under way may have been answered before the head moved, so it does not count.
      await queries.refetchQueries({ fetchStatus: 'fetching' }, { cancelRefetch: false });
      due = false;
      await queries.invalidateQueries(undefined, { cancelRefetch: false });
    }
    running = false;
  };
}
