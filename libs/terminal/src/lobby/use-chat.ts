import { MessageRemoved, MessageSent, RecentChat, SendMessage, type MessageFields } from 'rollbook/client';
import { useEffect, useState } from 'react';
import { dim, styled, type Line } from '../screen/text';
import { useShell } from '../session/shell';

const MOST_MESSAGES = 200;

export interface Chat {
  readonly lines: readonly Line[];
  /** When each line was sent. */
  readonly times: readonly string[];
  /** Asks for a message on the bottom line. */
  readonly write: () => void;
}

type Seats = readonly { readonly account?: { readonly id: string; readonly name: string } | null }[];

/** The chat of a lobby and its matches. A message that begins with @ and a player's name goes to that player alone. */
export function useChat(lobbyId: string | undefined, seats: Seats): Chat {
  const { client, account, ask, attempt, report, showError } = useShell();
  const [messages, setMessages] = useState<readonly MessageFields[]>([]);
  const [removed, setRemoved] = useState<ReadonlySet<string>>(new Set());

  useEffect(() => {
    if (!lobbyId) return;
    const controller = new AbortController();
    const { signal } = controller;
    async function follow(id: string) {
      const { nodes } = (await client.request(RecentChat, { lobbyId: id }, { signal })).chat;
      signal.throwIfAborted();
      setMessages(nodes.toReversed());
      const stop = client.subscribe(
        MessageSent,
        { lobbyId: id, after: nodes[0]?.number ?? 0 },
        {
          next: ({ messageSent }) => setMessages((earlier) => [...earlier, messageSent].slice(-MOST_MESSAGES)),
          resume: ({ messageSent }) => ({ after: messageSent.number }),
          error: report,
        },
      );
      const stopRemoving = client.subscribe(
        MessageRemoved,
        { lobbyId: id },
        {
          next: ({ messageRemoved }) => setRemoved((earlier) => new Set(earlier).add(messageRemoved.id)),
          error: report,
        },
      );
      for (const end of [stop, stopRemoving]) signal.addEventListener('abort', end);
    }
    follow(lobbyId).catch((error: unknown) => signal.aborted || report(error));
    return () => controller.abort();
  }, [client, lobbyId, report]);

  const others = seats
    .flatMap((seat) => (seat.account && seat.account.id !== account?.id ? [seat.account] : []))
    .sort((one, other) => other.name.length - one.name.length);
  const begins = (text: string, start: string) => text.toLowerCase().startsWith(start.toLowerCase());

  function submit(typed: string) {
    const to = others.find(({ name }) => begins(typed, `@${name} `));
    // A whisper with a misspelt name must not go to everyone.
    if (!lobbyId || (typed.startsWith('@') && !to)) {
      showError("To whisper, write @, another player's name and your message.");
      return false;
    }
    const text = to ? typed.slice(to.name.length + 2) : typed;
    return attempt(() => client.request(SendMessage, { lobbyId, text, to: to?.id }));
  }
  const complete = (typed: string) =>
    others.map(({ name }) => `@${name} `).find((whole) => begins(whole, typed)) ?? typed;

  return {
    lines: messages.map(({ id, from, to, text }) => [
      styled(from.name, 'bold', from.id === account?.id ? 'green' : 'cyan'),
      styled(to ? ` to ${to.name}: ` : ': ', to ? 'magenta' : undefined),
      text === null || removed.has(id) ? dim('(removed)') : text,
    ]),
    times: messages.map(({ sentAt }) => sentAt),
    write: () => ask({ label: 'Say:', submit, complete }),
  };
}
