import { useEffect, useState } from 'react';
import { api } from '../../api/client';
import { useQuery } from '../../api/hooks';
import { graphql } from '../../generated';
import type { ChatLineFragment } from '../../generated/graphql';
import { merged } from '../merge';

const KEPT_MESSAGES = 200;

graphql(`
  fragment ChatLine on ChatMessage {
    id
    number
    text
    from {
      id
      name
    }
    to {
      id
      name
    }
  }
`);

const ChatSoFar = graphql(`
  query ChatSoFar($lobbyId: ID!) {
    chat(lobbyId: $lobbyId, first: 100) {
      nodes {
        ...ChatLine
      }
    }
  }
`);

const FollowChat = graphql(`
  subscription FollowChat($lobbyId: ID!, $after: Int) {
    messageSent(lobbyId: $lobbyId, after: $after) {
      ...ChatLine
    }
  }
`);

const numberOf = ({ number }: ChatLineFragment) => number;

/** A lobby's messages, oldest first. What the query says of one wins, since it may have been erased since. */
export function useChat(lobbyId: string): { messages: ChatLineFragment[]; error: Error | null } {
  const query = useQuery(ChatSoFar, { lobbyId });
  const [heard, setHeard] = useState<ChatLineFragment[]>([]);
  const [failure, setFailure] = useState<Error | null>(null);
  const earlier = query.data?.chat.nodes;
  const after = earlier && (earlier[0]?.number ?? 0);

  useEffect(() => {
    if (after === undefined) return;
    return api().subscribe(
      FollowChat,
      { lobbyId, after },
      {
        next: ({ messageSent }) => setHeard((known) => merged(known, [messageSent], numberOf, KEPT_MESSAGES)),
        resume: ({ messageSent }) => ({ after: messageSent.number }),
        error: setFailure,
      },
    );
  }, [lobbyId, after]);

  return { messages: merged(earlier ?? [], heard, numberOf, KEPT_MESSAGES), error: earlier ? failure : query.error };
}
