import type { ReactNode } from 'react';
import { TextField } from '@rollbook/react/ui/field';
import { useFilter } from '@rollbook/react/navigation/url-state';

export function Filters({ children }: { children: ReactNode }) {
  return (
    <div role="search" className="flex flex-wrap items-end gap-3 *:max-w-full">
      {children}
    </div>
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
