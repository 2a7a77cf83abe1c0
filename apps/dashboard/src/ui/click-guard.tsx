import { useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';

/** The props of a control on which every click counts, such as Attack, even if its label changes with each. */
export const repeats = { 'data-repeats': '' };

function controlOf({ target }: MouseEvent | KeyboardEvent): Element | null {
  return target instanceof Element ? target.closest('button, [role=button]') : null;
}

function meaningOf(control: Element): string {
  return control.getAttribute('data-repeats') ?? `${control.ariaLabel ?? control.textContent} ${control.ariaPressed}`;
}

function drop(event: MouseEvent | KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Drops the presses that were not aimed: the second of a double click, those of a quick series that land on another
 * control than the first did, and those of a held Enter key. Being busy is no guard, since a server close by answers
 * between two clicks.
 */
export function ClickGuard({ children }: { children: ReactNode }) {
  const first = useRef<{ control: Element; meaning: string } | null>(null);

  function onClick(event: MouseEvent) {
    const control = controlOf(event);
    if (event.detail < 2) {
      first.current = control && { control, meaning: meaningOf(control) };
    } else if (control) {
      const same = first.current?.control === control && first.current.meaning === meaningOf(control);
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
