import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Play, TimerOff } from 'lucide-react';
import { useRef, useState } from 'react';
import { counted } from 'rollbook/engine';
import { useKeys } from '@rollbook/react/board/keys';
import { Button, IconButton } from '@rollbook/react/ui/button';
import { classes } from '@rollbook/react/ui/classes';
import type { PlaySnapshot } from '@rollbook/workshop/protocol';
import { EventLog } from '../replay/event-log';
import { EventSlider } from '../replay/event-slider';
import { tell } from './operations';

export function Timeline({ play, className }: { play: PlaySnapshot; className: string }) {
  const { length, setUpAt, log, note, stop } = play;
  const [version, seek] = useSeek(play.version);
  const steps = {
    Home: () => seek(setUpAt),
    ArrowLeft: () => seek(version - 1),
    ArrowRight: () => seek(version + 1),
    End: () => seek(length),
  };
  useKeys(steps);
  const isAtEnd = play.version === length;

  return (
    <section aria-label="Timeline" className={classes('flex min-w-0 flex-col bg-surface', className)}>
      <div className="grid grid-cols-1 gap-1 border-b-4 border-double px-3 pt-3 pb-2">
        <div className="flex items-baseline justify-between gap-2">
          <h2 className="font-display text-lg">Timeline</h2>
          <p className="truncate text-xs text-muted">
            Seed <code className="text-ink">{play.seed}</code>
          </p>
        </div>
        <EventSlider version={version} length={length} onSeek={seek} />
        <div className="flex justify-center">
          <IconButton small icon={ChevronFirst} label="To the start" onClick={steps.Home} />
          <IconButton small icon={ChevronLeft} label="Previous event" onClick={steps.ArrowLeft} />
          <IconButton small icon={ChevronRight} label="Next event" onClick={steps.ArrowRight} />
          <IconButton small icon={ChevronLast} label="To the end" onClick={steps.End} />
        </div>
      </div>
      {note && <p className="border-b bg-info/8 px-3 py-2 text-xs wrap-anywhere">{note}</p>}
      <EventLog log={log} version={play.version} length={length} onSeek={seek} />
      {stop && (
        <div role="status" className="grid gap-1 border-t bg-warn/10 px-3 py-2 text-xs wrap-anywhere">
          <p className="font-semibold text-warn">{stop.text}</p>
          <p>{`The next save tries ${stop.remaining > 1 ? `it and ${counted(stop.remaining - 1, 'more action')}` : 'it'} again, unless you play on.`}</p>
        </div>
      )}
      <div className="grid gap-2 border-t p-3 empty:hidden">
        {(!isAtEnd || stop) && (
          <Button small tone="primary" icon={Play} onClick={() => void tell({ type: 'PlayOn' })}>
            Play on from here
          </Button>
        )}
        {play.hasDeadline && (
          <Button small icon={TimerOff} onClick={() => void tell({ type: 'TimeOut' })}>
            Let the time run out
          </Button>
        )}
      </div>
    </section>
  );
}

/** One event is asked for at a time, so a drag of the slider skips those that it passes meanwhile. */
function useSeek(shown: number) {
  const [asked, setAsked] = useState<number | null>(null);
  const wanted = useRef<number | null>(null);
  async function follow(version: number): Promise<void> {
    await tell({ type: 'Seek', version });
    if (wanted.current !== null && wanted.current !== version) return follow(wanted.current);
    setAsked((wanted.current = null));
  }
  function seek(version: number) {
    const isIdle = wanted.current === null;
    setAsked((wanted.current = version));
    if (isIdle) void follow(version);
  }
  return [asked ?? shown, seek] as const;
}
