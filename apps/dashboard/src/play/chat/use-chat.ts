import { MessageRemoved, MessageSent, RecentChat, type MessageFields } from 'rollbook/client';
import { useEffect, useState } from 'react';
import { api } from '@rollbook/react/api/client';
import { useQuery, useSubscription } from '@rollbook/react/api/hooks';
import { merged } from '@rollbook/react/api/merge';

const KEPT_MESSAGES = 200;

const numberOf = ({ number }: MessageFields) => number;

/** A lobby's messages, oldest first. The query's copy of a message wins, since it shows a later erasure. */
export function useChat(lobbyId: string) {
  const query = useQuery(RecentChat, { lobbyId });
  const [heard, setHeard] = useState<MessageFields[]>([]);
  const [failure, setFailure] = useState<Error | null>(null);
  const [removed, setRemoved] = useState<MessageFields[]>([]);
  const earlier = query.data?.chat.nodes;
  const after = earlier && (earlier[0]?.number ?? 0);

  useEffect(() => {
    if (after === undefined) return;
    return api().subscribe(
      MessageSent,
      { lobbyId, after },
      {
        next: ({ messageSent }) => setHeard((known) => merged(known, [messageSent], numberOf, KEPT_MESSAGES)),
        resume: ({ messageSent }) => ({ after: messageSent.number }),
        error: setFailure,
      },
    );
  }, [lobbyId, after]);

  useSubscription(MessageRemoved, earlier ? { lobbyId } : null, ({ messageRemoved }) =>
    setRemoved((known) => merged(known, [messageRemoved], numberOf, KEPT_MESSAGES)),
  );

  const messages = merged(earlier ?? [], heard, numberOf, KEPT_MESSAGES).map(
    (message) => removed.find(({ id }) => id === message.id) ?? message,
  );
  return {
    messages,
    /** The messages that came while the page was open. */
    news: messages.filter(({ number }) => number >= (heard[0]?.number ?? Infinity)),
    error: earlier ? failure : query.error,
  };
}
