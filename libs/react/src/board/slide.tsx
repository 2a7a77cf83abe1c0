import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { classes } from '../ui/classes';
import { middleOf } from './place';

const SLIDE = { duration: 320, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };

/** Two boards may name their places alike, so the search widens from the element outwards. */
function nearestPlace(element: Element, place: string | number): Element | null {
  const parent = element.parentElement;
  return parent && (parent.querySelector(`[data-place="${CSS.escape(String(place))}"]`) ?? nearestPlace(parent, place));
}

interface SlideProps {
  /** The place of a grid's cell, of a hand, or of any element with `data-place`. Take it from the latest events. */
  from: string | number | null | undefined;
  className?: string;
  children: ReactNode;
}

/** Its children slide in from a place, when they appear or `from` changes. With reduced motion they are just there. */
export function Slide({ from, className, children }: SlideProps) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const moved = element.current;
    const origin = moved && from != null && nearestPlace(moved, from);
    if (!origin || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const [start, end] = [middleOf(origin), middleOf(moved)];
    const translate = [`${start.x - end.x}px ${start.y - end.y}px`, '0 0'];
    moved.animate({ translate, zIndex: [2, 2] }, SLIDE);
  }, [from]);
  return (
    <span ref={element} className={classes('rb-slide', className)}>
      {children}
    </span>
  );
}
