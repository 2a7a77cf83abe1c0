import type { Key } from '@rollbook/platformer';
import { ArrowBigUp, ArrowDownToLine, ArrowLeft, ArrowRight, Crosshair, type LucideIcon } from 'lucide-react';
import { wordsOf } from '../../ui/words';
import { keepFocus } from '../keys';
import type { LiveRun } from './live-run';

export function TouchPad({ run }: { run: LiveRun }) {
  return (
    <div
      role="group"
      aria-label="Controls"
      className="flex touch-none items-end justify-between select-none lg:pointer-fine:hidden"
    >
      <div className="grid grid-cols-2 gap-1.5">
        <PadKey run={run} name="LEFT" icon={ArrowLeft} />
        <PadKey run={run} name="RIGHT" icon={ArrowRight} />
      </div>
      <div className="grid grid-cols-2 gap-1.5">
        <PadKey run={run} name="DROP" icon={ArrowDownToLine} />
        <span />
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
      className="grid size-18 place-content-center justify-items-center rounded-2xl border border-edge bg-surface text-xs active:bg-sunken"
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
