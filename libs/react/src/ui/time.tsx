import { useCallback, useSyncExternalStore } from 'react';

const SECOND = 1000;
const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

const relative = new Intl.RelativeTimeFormat('en', { style: 'short' });
const absolute = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });
const deadline = new Intl.DateTimeFormat('en-GB', { weekday: 'long', hour: '2-digit', minute: '2-digit' });
const calendarDay = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** A value that follows the clock, which is read every `stepMs`. The component is drawn again only when it changes. */
export function useClock<Value extends string | number>(read: (now: number) => Value, stepMs = SECOND): Value {
  const subscribe = useCallback(
    (tick: () => void) => {
      const timer = setInterval(tick, stepMs);
      return () => clearInterval(timer);
    },
    [stepMs],
  );
  const snapshot = () => read(Math.floor(Date.now() / stepMs) * stepMs);
  return useSyncExternalStore(subscribe, snapshot, snapshot);
}

function distance(ms: number): string {
  const seconds = ms / SECOND;
  const unit = UNITS.find(([, length]) => Math.abs(seconds) >= length);
  if (unit) return relative.format(Math.trunc(seconds / unit[1]), unit[0]);
  return seconds > 2 ? relative.format(Math.round(seconds), 'second') : 'just now';
}

export function formatTime(at: string | number): string {
  return absolute.format(new Date(at));
}

/** A moment of the coming week by the reader's clock: "Friday 01:00". */
export function formatDeadline(at: string | number): string {
  return deadline.format(new Date(at));
}

/** A day that the server names as 2026-03-01 is "1 Mar 2026" in every time zone. */
export function formatDay(day: string): string {
  return calendarDay.format(new Date(day));
}

export function TimeAgo({ at }: { at: string | number }) {
  const date = new Date(at);
  return (
    <time dateTime={date.toISOString()} title={formatTime(at)} className="whitespace-nowrap">
      {useClock((now) => distance(date.getTime() - now))}
    </time>
  );
}
