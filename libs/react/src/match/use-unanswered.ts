import { wasPlayed, type Unanswered } from 'rollbook/client';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../api/client';

/** A sentence on what became of an action that got no answer, as of this version of the match. */
export function useUnanswered(sent: Unanswered | null, version: number): string | null {
  const [found, setFound] = useState<{ sent: Unanswered; played: boolean }>();
  const played = found?.sent === sent ? found.played : null;
  const { data } = useQuery({
    // A request that was held up can still arrive, so after "not played" each new version asks again.
    queryKey: ['unanswered', sent, played === null ? null : version],
    queryFn: ({ signal }) => sent && wasPlayed(api(), sent, signal),
    enabled: sent !== null && played !== true,
    gcTime: 0,
  });
  const caughtUp = data && data.version <= version;
  if (sent && caughtUp && played !== true && played !== data.played) setFound({ sent, played: data.played });

  if (!sent) return null;
  if (played === null) return 'The server did not answer. Once it is back, this says whether your move was played.';
  return `The server is back. Your move was ${played ? 'played' : 'not played'}.`;
}
