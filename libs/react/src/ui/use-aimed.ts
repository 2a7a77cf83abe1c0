import { useEffect, useState } from 'react';

const EVENTS = ['pointerover', 'pointerout', 'focusin', 'focusout'];
/** Under the pointer, with the keyboard's focus, or with a dialog of its own open. */
const AIMED = ':hover, :has(:focus-visible, [aria-haspopup][aria-expanded=true])';
/** How long it still counts as aimed at after the pointer has left, or a dialog has closed. */
const LINGER_MS = 600;

function isAimed(element: Element): boolean {
  if (!element.querySelector('a, button')) return false;
  // A touch screen has no hover, so the user may always be about to press.
  return matchMedia('(hover: none)').matches || element.matches(AIMED);
}

/** Whether the user may be about to press a link or a button in the element. */
export function useAimed(element: Element | null): boolean {
  const [aimed, setAimed] = useState(false);
  useEffect(() => {
    if (!element) return undefined;
    let timer: number | undefined;
    const look = () => {
      if (isAimed(element)) {
        clearTimeout(timer);
        timer = undefined;
        setAimed(true);
      }
      timer ??= window.setTimeout(() => {
        timer = undefined;
        setAimed(isAimed(element));
      }, LINGER_MS);
    };
    const changes = new MutationObserver(look);
    changes.observe(element, { childList: true, subtree: true });
    for (const name of EVENTS) document.addEventListener(name, look);
    look();
    return () => {
      clearTimeout(timer);
      changes.disconnect();
      for (const name of EVENTS) document.removeEventListener(name, look);
    };
  }, [element]);
  return aimed;
}
