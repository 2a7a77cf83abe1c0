import { memo, useLayoutEffect, useMemo, useRef } from 'react';
import { takenBackIn } from 'rollbook/engine';
import { Button } from '@rollbook/react/ui/button';
import { classes } from '@rollbook/react/ui/classes';

interface LoggedEvent {
  readonly version: number;
  readonly text: string;
  readonly data?: unknown;
  /** Null unless it is the first of its command. */
  readonly cause: unknown;
}

interface EventLogProps {
  log: readonly LoggedEvent[];
  /** The takebacks that come after the log, if it is only a part. */
  laterTakebacks?: readonly LoggedEvent[];
  version: number;
  length: number;
  onSeek: (version: number) => void;
}

/** The events around the one on show, with a line between commands. Those that were taken back are struck out. */
export function EventLog({ log, laterTakebacks, version, length, onSeek }: EventLogProps) {
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const row = page.current?.querySelector('[aria-current]');
    if (!page.current || !(row instanceof HTMLElement)) return;
    // Not scrollIntoView, which would scroll the window too.
    const { scrollTop, clientHeight } = page.current;
    const hidden = row.offsetTop < scrollTop || row.offsetTop + row.offsetHeight > scrollTop + clientHeight;
    if (hidden) page.current.scrollTop = row.offsetTop - clientHeight / 3;
  }, [version, log]);

  const takenBack = useMemo(() => takenBackIn([...log, ...(laterTakebacks ?? [])]), [log, laterTakebacks]);
  const [first, last] = [log.at(0)?.version ?? 1, log.at(-1)?.version ?? length];
  const turnTo = (to: number, label: string) => (
    <Button small tone="quiet" className="w-full text-muted" onClick={() => onSeek(to)}>
      {label}
    </Button>
  );
  return (
    <div ref={page} className="relative max-h-96 min-h-0 grow overflow-y-auto lg:max-h-none">
      {first > 1 && turnTo(first - 1, 'Earlier events')}
      <ol
        aria-label="Events"
        onClick={({ target }) => {
          const row = target instanceof Element && target.closest('button');
          if (row) onSeek(Number(row.value));
        }}
      >
        {log.map((event) => (
          <Row
            key={event.version}
            event={event}
            current={event.version === version}
            ahead={event.version > version}
            takenBack={takenBack.has(event.version)}
          />
        ))}
      </ol>
      {last < length && turnTo(last + 1, 'Later events')}
    </div>
  );
}

interface RowProps {
  event: LoggedEvent;
  current: boolean;
  ahead: boolean;
  takenBack: boolean;
}

/** Only the current row is a stop for Tab: the arrow keys move between events. */
const Row = memo(function Row({ event, current, ahead, takenBack }: RowProps) {
  return (
    <li className={event.cause ? 'border-t first:border-t-0' : undefined}>
      <button
        type="button"
        value={event.version}
        tabIndex={current ? 0 : -1}
        aria-current={current ? 'step' : undefined}
        className={classes(
          'flex w-full text-left text-xs -outline-offset-2',
          current ? 'bg-brass/25' : 'hover:bg-sunken',
          ahead && 'text-muted',
        )}
      >
        <span className="w-13 shrink-0 py-1.5 pr-2 text-right font-mono">{event.version}</span>
        <span className="min-w-0 margin-rule px-2.5 py-1.5 wrap-anywhere">
          {takenBack ? <del>{event.text}</del> : event.text}
        </span>
      </button>
    </li>
  );
});
