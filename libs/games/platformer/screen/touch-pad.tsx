import { wordsOf } from 'rollbook/engine';
import { classes, keepFocus } from 'rollbook/react';
import { ArrowBigUp, ArrowDownToLine, ArrowLeft, ArrowRight, Crosshair, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Key } from '../rules';
import type { LiveRun } from './live-run';

const KEYS = 'grid touch-none gap-1.5 select-none lg:pointer-fine:hidden';

/** The keys for two thumbs. `children` lie above them, or between them on a phone that is held sideways. */
export function TouchPad({ run, children }: { run: LiveRun; children: ReactNode }) {
  return (
    <div className="flex flex-wrap items-end justify-between gap-y-3 sideways:flex-nowrap sideways:gap-2">
      <div className="w-full min-w-0 sideways:order-1">{children}</div>
      <div role="group" aria-label="Left thumb" className={classes(KEYS, 'shrink-0 grid-cols-2')}>
        <PadKey run={run} name="LEFT" icon={ArrowLeft} />
        <PadKey run={run} name="RIGHT" icon={ArrowRight} />
      </div>
      <div
        role="group"
        aria-label="Right thumb"
        className={classes(KEYS, 'shrink-0 grid-cols-2 sideways:order-2 sideways:grid-cols-3')}
      >
        <PadKey run={run} name="DROP" icon={ArrowDownToLine} />
        <span className="sideways:hidden" />
        <PadKey run={run} name="SHOOT" icon={Crosshair} />
        <PadKey run={run} name="JUMP" icon={ArrowBigUp} />
      </div>
    </div>
  );
}

function PadKey({ run, name, icon: Icon }: { run: LiveRun; name: Key; icon: LucideIcon }) {
  return (
    <button
      type="button"
      className="grid size-18 place-content-center justify-items-center rounded-2xl border border-edge bg-surface text-xs active:bg-sunken sideways:size-15"
      // Without the capture, a thumb can slide from one key to the next.
      onPointerDown={({ target, pointerId }) => {
        if (target instanceof Element && target.hasPointerCapture(pointerId)) target.releasePointerCapture(pointerId);
        run.hold(`pointer ${pointerId}`, name);
      }}
      onPointerEnter={({ buttons, pointerId }) => buttons > 0 && run.hold(`pointer ${pointerId}`, name)}
      onPointerUp={({ pointerId }) => run.release(`pointer ${pointerId}`)}
      onPointerLeave={({ pointerId }) => run.release(`pointer ${pointerId}`)}
      onKeyDown={({ key, code }) => (key === 'Enter' || key === ' ') && run.hold(code, name)}
      onMouseDown={keepFocus}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon size={26} className="pointer-events-none" />
      {wordsOf(name)}
    </button>
  );
}
