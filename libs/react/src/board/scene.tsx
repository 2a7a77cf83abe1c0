import { bestOf } from 'rollbook/engine';
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { classes } from '../ui/classes';
import { repeats } from '../ui/click-guard';
import type { PlaceState } from './picking';

const ARROWS: Partial<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function middleOf(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Moves the focus to the nearest clickable spot in the direction of an arrow key. */
function steer(event: KeyboardEvent<SVGSVGElement>): void {
  const arrow = ARROWS[event.key];
  if (!arrow || !(event.target instanceof Element)) return;
  const [right, down] = arrow;
  const from = middleOf(event.target);
  const ahead = [...event.currentTarget.querySelectorAll<SVGGElement>('.spot[tabindex="0"]')]
    .map((spot) => {
      const { x, y } = middleOf(spot);
      const [dx, dy] = [x - from.x, y - from.y];
      return { spot, along: dx * right + dy * down, aside: Math.abs(dx * down + dy * right) };
    })
    .filter(({ along }) => along > 1);
  bestOf(ahead, ({ along, aside }) => -along - 2 * aside)?.spot.focus();
  event.preventDefault();
}

/** A drawing that holds spots. */
export function Scene({ label, className, ...svg }: { label: string } & ComponentProps<'svg'>) {
  return (
    <svg role="group" aria-label={label} onKeyDown={steer} className={classes('select-none', className)} {...svg} />
  );
}

interface SpotProps {
  /** What a screen reader says, and a tooltip shows. */
  label: string;
  state: PlaceState;
  transform?: string;
  /** The child of class `halo` shows the spot's state. */
  children: ReactNode;
}

/** A place in a scene. One that stops being clickable stays a button, so that it keeps the keyboard's focus. */
export function Spot({
  label,
  state: { marked, selected, clickable, repeating, pick },
  transform,
  children,
}: SpotProps) {
  const button = pick && {
    ...(repeating && repeats),
    role: 'button',
    tabIndex: clickable ? 0 : -1,
    'aria-disabled': !clickable,
    'aria-pressed': selected,
    onClick: clickable ? pick : undefined,
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      if (clickable) pick();
    },
  };
  return (
    <g
      role="img"
      aria-label={label}
      className="spot"
      transform={transform}
      data-marked={marked || undefined}
      data-selected={selected || undefined}
      {...button}
    >
      <title>{label}</title>
      {children}
    </g>
  );
}
