import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { TextField } from '@rollbook/react/ui/field';
import { useFilter } from '@rollbook/react/navigation/url-state';

const TYPING_MS = 250;

export function Filters({ children }: { children: ReactNode }) {
  return (
    <div role="search" className="flex flex-wrap items-end gap-3 *:max-w-full">
      {children}
    </div>
  );
}

/** Reaches the URL once the typing pauses. Read it with `useFilter(name)`. */
export function TextFilter({ name, label, placeholder }: { name: string; label: string; placeholder: string }) {
  const [applied, apply] = useFilter(name);
  const [draft, setDraft] = useState<string | null>(null);
  const settle = useEffectEvent((text: string) => apply(text.trim()));
  useEffect(() => {
    if (draft === null) return undefined;
    const timer = setTimeout(() => settle(draft), TYPING_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <TextField
      type="search"
      className="w-60"
      label={label}
      placeholder={placeholder}
      value={draft ?? applied ?? ''}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={() => {
        if (draft !== null && draft.trim() !== (applied ?? '')) apply(draft.trim());
        setDraft(null);
      }}
    />
  );
}

function useInstant(name: string) {
  const [text, set] = useFilter(name);
  const at = Date.parse(text ?? '');
  return { at: Number.isNaN(at) ? null : new Date(at), set };
}

export function usePeriod() {
  return { since: useInstant('since').at?.toISOString(), until: useInstant('until').at?.toISOString() };
}

/** The field holds local time and the URL an instant, so that a link means the same in every time zone. */
function InstantFilter({ name, label }: { name: string; label: string }) {
  const { at, set } = useInstant(name);
  const local = at && new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  return (
    <TextField
      type="datetime-local"
      label={label}
      max="9999-12-31T23:59"
      defaultValue={local ?? ''}
      onChange={({ target }) => set(target.value ? new Date(target.value).toISOString() : null)}
    />
  );
}

export function PeriodFilter() {
  return (
    <>
      <InstantFilter name="since" label="From" />
      <InstantFilter name="until" label="Before" />
    </>
  );
}
