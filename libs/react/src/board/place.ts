import type { KeyboardEvent } from 'react';
import { bestOf } from 'rollbook/engine';
import { repeats } from '../ui/click-guard';
import type { PlaceState } from './picking';

const ARROWS: Partial<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function middleOf(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** For an element that holds places: an arrow key moves the focus to the nearest clickable one in its direction. */
export function steer(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (!arrow || !(event.target instanceof Element)) return;
  const [right, down] = arrow;
  const from = middleOf(event.target);
  const ahead = [...event.currentTarget.querySelectorAll<HTMLElement | SVGElement>('[role=button][tabindex="0"]')]
    .map((place) => {
      const { x, y } = middleOf(place);
      const [dx, dy] = [x - from.x, y - from.y];
      return { place, along: dx * right + dy * down, aside: Math.abs(dx * down + dy * right) };
    })
    .filter(({ along }) => along > 1);
  bestOf(ahead, ({ along, aside }) => -along - 2 * aside)?.place.focus();
  event.preventDefault();
}

/** The attributes of a place. One that stops being clickable stays a button, so that it keeps the keyboard's focus. */
export function placeProps(label: string, { marked, selected, clickable, repeating, pick }: PlaceState) {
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
  return {
    role: 'img',
    'aria-label': label,
    'data-marked': marked || undefined,
    'data-selected': selected || undefined,
    ...button,
  };
}
