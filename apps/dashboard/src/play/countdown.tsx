import { useQuery } from '@tanstack/react-query';
import { useClock } from '@rollbook/react/ui/time';

/** The Date header counts whole seconds, so a smaller difference says nothing. */
const LEAST_SKEW_MS = 3000;

async function measureSkew(): Promise<number> {
  const { headers } = await fetch('/', { method: 'HEAD', cache: 'no-store' });
  const skew = Date.parse(headers.get('date') ?? '') - Date.now();
  return Math.abs(skew) > LEAST_SKEW_MS ? skew : 0;
}

/** A time of the server's as this browser's clock will have it, in milliseconds. */
export function useLocalTime(time: string | null): number | null {
  const { data: skew = 0 } = useQuery({
    queryKey: ['skew'],
    queryFn: measureSkew,
    staleTime: 'static',
    enabled: time !== null,
  });
  return time === null ? null : Date.parse(time) - skew;
}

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
