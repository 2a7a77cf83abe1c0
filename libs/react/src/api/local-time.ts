import { useQuery } from '@tanstack/react-query';
import { api } from './client';

/** The Date header counts whole seconds, so a smaller difference says nothing. */
const LEAST_SKEW_MS = 3000;

async function measureSkew(): Promise<number> {
  const { headers } = await fetch(new URL('healthz', api().url), { method: 'HEAD', cache: 'no-store' });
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
