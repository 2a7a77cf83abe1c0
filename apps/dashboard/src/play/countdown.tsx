import { useLocalTime } from '@rollbook/react/api/local-time';
import { useClock } from '@rollbook/react/ui/time';

/** "4:07", "3 h 20 min" or "2 d 5 h". */
function formatSeconds(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours >= 1) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

const HURRY_SECONDS = 20;

export function Countdown({ until, label }: { until: string; label: string }) {
  const end = useLocalTime(until) ?? 0;
  const seconds = useClock((now) => Math.max(0, Math.floor((end - now) / 1000)));
  return (
    <span
      role="timer"
      aria-label={label}
      className={`font-mono font-semibold tabular-nums ${seconds <= HURRY_SECONDS ? 'text-bad' : ''}`}
    >
      {formatSeconds(seconds)}
    </span>
  );
}
