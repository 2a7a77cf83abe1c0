import { useLocalTime } from '@rollbook/react/api/local-time';
import { useClock } from '@rollbook/react/ui/time';

/** "0:07.4", "4:07", "3 h 20 min" or "2 d 5 h". */
function formatLeft(ms: number, withTenths: boolean): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours >= 1) return `${hours} h ${minutes % 60} min`;
  const tenths = withTenths && seconds < 10 ? `.${Math.floor(ms / 100) % 10}` : '';
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}${tenths}`;
}

const HURRY_MS = 21_000;
const TICK_MS = 100;

interface TimerProps {
  label: string;
  /** The milliseconds that are left at a time of this browser's. */
  leftAt: (now: number) => number;
  withTenths?: boolean;
}

export function Timer({ label, leftAt, withTenths = false }: TimerProps) {
  const text = useClock((now) => formatLeft(Math.max(0, leftAt(now)), withTenths), TICK_MS);
  const hurry = useClock((now) => (leftAt(now) < HURRY_MS ? 'text-bad' : ''), TICK_MS);
  return (
    <span role="timer" aria-label={label} className={`font-mono font-semibold whitespace-nowrap tabular-nums ${hurry}`}>
      {text}
    </span>
  );
}

export function Countdown({ until, label }: { until: string; label: string }) {
  const end = useLocalTime(true)(until);
  return <Timer label={label} leftAt={(now) => end - now} />;
}
