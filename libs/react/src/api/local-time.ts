import { useQuery } from '@tanstack/react-query';
import { serverClockOffset } from 'rollbook/client';
import { api } from './client';

/** A device's clock may be set anew, or drift. */
const MEASURE_EVERY_MS = 60_000;

/** Gives a time of the server's as this browser's clock will have it, in milliseconds. */
export function useLocalTime(wanted: boolean): (time: string) => number {
  const { data: offset = 0 } = useQuery({
    queryKey: ['server clock offset'],
    queryFn: ({ signal }) => serverClockOffset(api(), signal),
    staleTime: MEASURE_EVERY_MS,
    refetchInterval: MEASURE_EVERY_MS,
    enabled: wanted,
  });
  return (time) => Date.parse(time) - offset;
}
