import { useEffect, useRef, type ReactNode } from 'react';
import { classes } from '../ui/classes';

interface SideScrollerProps {
  label: string;
  /** A place to keep in sight, from 0 at the drawing's left edge to 1 at its right. */
  follow?: number;
  className?: string;
  children: ReactNode;
}

/** How far from the middle of the window the place may lie, as a share of its width. */
const LEEWAY = 0.35;

/** On a narrow screen, a wide drawing scrolls sideways rather than shrink past reading. */
export function SideScroller({ label, follow, className, children }: SideScrollerProps) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (follow === undefined || !frame.current) return;
    const { scrollLeft, scrollWidth, clientWidth } = frame.current;
    const left = follow * scrollWidth - clientWidth / 2;
    if (Math.abs(left - scrollLeft) > LEEWAY * clientWidth) frame.current.scrollTo({ left });
  }, [follow]);
  return (
    <div
      ref={frame}
      role="group"
      aria-label={label}
      tabIndex={0}
      className={classes('overflow-x-auto rounded-lg motion-safe:scroll-smooth', className)}
    >
      {children}
    </div>
  );
}
