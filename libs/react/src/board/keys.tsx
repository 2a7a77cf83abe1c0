import { useEffect, useEffectEvent, type ReactNode } from 'react';

/** The key's name, with letters in lower case, unless the press belongs to the browser or to a control of the page. */
export function gameKeyOf({ key, ctrlKey, metaKey, altKey, target, defaultPrevented }: KeyboardEvent): string | null {
  if (ctrlKey || metaKey || altKey || defaultPrevented) return null;
  if (target instanceof Element) {
    if (target.closest('input, textarea, select, [role=dialog]')) return null;
    if ((key === ' ' || key === 'Enter') && target.closest('button, a, summary')) return null;
  }
  return key.length === 1 ? key.toLowerCase() : key;
}

/** Takes a press for the game. A button that still has the focus loses it, or it would get the next Space. */
export function claimKey(event: KeyboardEvent): void {
  event.preventDefault();
  if (event.target instanceof HTMLButtonElement) event.target.blur();
}

/** A game's keys, wherever the focus is. A command is told whether its key is only being held. */
export function useKeys(commands: Partial<Record<string, (repeat: boolean) => void>>): void {
  const pressed = useEffectEvent((event: KeyboardEvent) => {
    const command = commands[gameKeyOf(event) ?? ''];
    if (!command) return;
    claimKey(event);
    command(event.repeat);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => pressed(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}

/** For a game's controls: a clicked button would keep the focus, and take Space away from the game. */
export function keepFocus(event: { preventDefault: () => void }): void {
  event.preventDefault();
}

/** What each key does. */
export function KeyList({ keys }: { keys: Readonly<Record<string, ReactNode>> }) {
  return (
    <dl className="flex flex-wrap gap-x-5 gap-y-1.5 text-xs">
      {Object.entries(keys).map(([key, meaning]) => (
        <div key={key} className="flex items-baseline gap-1.5">
          <dt>
            <kbd className="rounded-sm border border-b-2 border-edge/60 bg-surface px-1.5 font-sans whitespace-nowrap">
              {key}
            </kbd>
          </dt>
          <dd className="text-muted">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
