import { Bot } from 'lucide-react';
import { useState } from 'react';
import type { Seat, Viewer } from 'rollbook/engine';
import { Badge } from '@rollbook/react/ui/badge';
import { classes } from '@rollbook/react/ui/classes';
import type { PlaySnapshot } from '@rollbook/workshop/protocol';
import { Chips } from './chips';
import { tell } from './operations';
import { nameOfViewer, ViewerName } from './viewer-name';

/** A seat's page is drawn smaller before it is given less room than a phone has. */
const LEAST_ROOM = { width: 420, height: 710 };
const COLUMNS = ['', '', 'md:grid-cols-2', 'md:grid-cols-3', 'md:grid-cols-2'];

export function Seats({ play }: { play: PlaySnapshot }) {
  const { names, toAct, bots } = play;
  const seats = [...names.keys()];
  const viewers: Viewer[] = [...seats, 'spectator'];
  const [choice, setChoice] = useState('all');
  const [followed, setFollowed] = useState<Seat>(0);
  const awaited = toAct.filter((seat) => !bots.includes(seat));
  if (!awaited.includes(followed) && awaited[0] !== undefined) setFollowed(awaited[0]);

  const one = viewers.find((viewer) => String(viewer) === (choice === 'turn' ? String(followed) : choice));
  const shown: Viewer[] = one === undefined ? seats : [one];
  const modes = [
    { value: 'all', content: 'All seats' },
    { value: 'turn', content: 'Whose turn it is' },
  ];
  const choices = viewers.map((viewer) => ({ value: String(viewer), content: <ViewerName {...{ viewer, names }} /> }));
  const isSolo = seats.length === 1;
  return (
    <>
      <div className="px-3 pt-3">
        <Chips
          label="Show"
          choices={isSolo ? choices : [...modes, ...choices]}
          value={one !== undefined ? choice : isSolo ? '0' : 'all'}
          onChange={setChoice}
        />
      </div>
      <div
        className={classes(
          'grid min-h-0 grow auto-rows-[36rem] grid-cols-1 gap-3 overflow-y-auto p-3 lg:auto-rows-[minmax(18rem,1fr)]',
          COLUMNS[shown.length] ?? 'md:grid-cols-3',
        )}
      >
        {/* A seat that is out of sight stays loaded, so that changing seats takes no time. */}
        {(one === 'spectator' ? viewers : seats).map((viewer) => (
          <Pane key={viewer} viewer={viewer} play={play} hidden={!shown.includes(viewer)} />
        ))}
      </div>
    </>
  );
}

function Pane({ viewer, play, hidden }: { viewer: Viewer; play: PlaySnapshot; hidden: boolean }) {
  const name = nameOfViewer(viewer, play.names);
  const toAct = play.toAct.some((seat) => seat === viewer);
  return (
    <section
      hidden={hidden}
      aria-label={name}
      className={classes(
        'flex flex-col overflow-hidden rounded-lg border bg-paper shadow-sm',
        toAct && 'border-accent ring-2 ring-accent',
      )}
    >
      <header className="flex h-9 shrink-0 items-center gap-2 border-b bg-surface pr-1 pl-3 text-sm font-semibold">
        <ViewerName viewer={viewer} names={play.names} />
        {toAct && <Badge tone="good">To act</Badge>}
        {typeof viewer === 'number' && <BotSwitch seat={viewer} on={play.bots.includes(viewer)} />}
      </header>
      <FittedFrame title={`The screen of ${name}`} src={`/dev/?as=${viewer}`} />
    </section>
  );
}

function BotSwitch({ seat, on }: { seat: Seat; on: boolean }) {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      className="group ml-auto flex h-7 shrink-0 items-center gap-1.5 rounded-md px-2 text-xs font-medium text-muted hover:bg-sunken aria-checked:text-accent"
      onClick={() => void tell({ type: 'SetBot', seat, on: !on })}
    >
      <Bot size={16} /> Bot
      <span className="flex h-4 w-7 rounded-full bg-edge p-0.5 group-aria-checked:justify-end group-aria-checked:bg-accent">
        <span className="size-3 rounded-full bg-surface" />
      </span>
    </button>
  );
}

function FittedFrame({ title, src }: { title: string; src: string }) {
  const [scale, setScale] = useState(1);
  function measure(room: HTMLDivElement) {
    const observer = new ResizeObserver(() => {
      const fit = Math.min(1, room.clientWidth / LEAST_ROOM.width, room.clientHeight / LEAST_ROOM.height);
      if (fit > 0) setScale(fit);
    });
    observer.observe(room);
    return () => observer.disconnect();
  }
  const size = `${100 / scale}%`;
  return (
    <div ref={measure} className="relative grow overflow-clip">
      <iframe
        title={title}
        src={src}
        className="absolute origin-top-left"
        style={{ width: size, height: size, transform: `scale(${scale})` }}
      />
    </div>
  );
}
