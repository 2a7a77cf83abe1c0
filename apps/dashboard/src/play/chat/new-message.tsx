import type { MessageFields } from 'rollbook/client';
import { MessageSquare, X } from 'lucide-react';
import { useEffect, useState, type RefObject } from 'react';
import { IconButton } from '@rollbook/react/ui/button';

interface NewMessageProps {
  /** Other people's messages that came while the page was open, oldest first. */
  news: readonly MessageFields[];
  /** The end of the list, where they appear. */
  end: RefObject<HTMLElement | null>;
}

/** Shows the latest unread message at the top of the window while the chat is out of sight, as it is on a phone. */
export function NewMessage({ news, end }: NewMessageProps) {
  const inSight = useInSight(end);
  const [readUpTo, setReadUpTo] = useState(0);
  const unread = news.filter(({ number, text }) => number > readUpTo && text !== null);
  const latest = unread.at(-1);
  if (latest && inSight) setReadUpTo(latest.number);
  return (
    <div role="status" className="pointer-events-none fixed inset-x-2 top-1.5 z-40 flex justify-center">
      {latest && (
        <div className="pointer-events-auto flex max-w-md min-w-0 items-center rounded-md border border-info bg-surface shadow-lg">
          <button
            type="button"
            className="flex h-10 min-w-0 items-center gap-2 pl-3 text-sm"
            onClick={() => end.current?.scrollIntoView({ block: 'center' })}
          >
            <MessageSquare size={16} role="img" aria-label="Go to the chat" className="shrink-0 text-info" />
            <bdi className="max-w-28 shrink-0 truncate font-semibold">{latest.from.name}</bdi>
            <bdi className="truncate">{latest.text}</bdi>
            {unread.length > 1 && <span className="shrink-0 text-muted">+{unread.length - 1}</span>}
          </button>
          <IconButton icon={X} label="Dismiss" onClick={() => setReadUpTo(latest.number)} />
        </div>
      )}
    </div>
  );
}

function useInSight(target: RefObject<HTMLElement | null>): boolean {
  const [inSight, setInSight] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInSight(entries.at(-1)?.isIntersecting ?? false));
    if (target.current) observer.observe(target.current);
    return () => observer.disconnect();
  }, [target]);
  return inSight;
}
