import { useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';

/** The props of a control on which every click counts, such as Attack, even if its label changes with each. */
export const repeats = { 'data-repeats': '' };

function controlOf({ target }: MouseEvent | KeyboardEvent): Element | null {
  return target instanceof Element ? target.closest('button, [role=button]') : null;
}

function meaningOf(control: Element): string {
  return control.getAttribute('data-repeats') ?? `${control.ariaLabel ?? control.textContent} ${control.ariaPressed}`;
}

interface Click {
  readonly control: Element | null;
  readonly meaning: string | null;
  readonly x: number;
  readonly y: number;
}

/** A phone counts quick taps as one series even when they are a finger's width or more apart. */
const SAME_SPOT_PX = 24;

function drop(event: MouseEvent | KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Drops the presses that were not aimed: the second of a double click, those of a quick series that land on another
 * control than the first did, and those of a held Enter key. Disabling a control while it is busy is not enough,
 * since a nearby server answers between two clicks.
 */
export function ClickGuard({ children }: { children: ReactNode }) {
  const first = useRef<Click | null>(null);

  function onClick(event: MouseEvent) {
    const control = controlOf(event);
    const click = { control, meaning: control && meaningOf(control), x: event.clientX, y: event.clientY };
    const aimed = first.current;
    if (event.detail < 2 || !aimed || Math.hypot(click.x - aimed.x, click.y - aimed.y) > SAME_SPOT_PX) {
      first.current = click;
    } else if (control) {
      const same = control === aimed.control && click.meaning === aimed.meaning;
      if (!same || (event.detail === 2 && !control.hasAttribute('data-repeats'))) drop(event);
    }
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.repeat && event.key === 'Enter' && controlOf(event)) drop(event);
  }

  return (
    <div onClickCapture={onClick} onKeyDownCapture={onKeyDown}>
      {children}
    </div>
  );
}
