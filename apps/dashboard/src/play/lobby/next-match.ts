import { useRouter } from 'next/navigation';
import { useEffect, useRef } from 'react';
import { noteCommitment } from '@rollbook/react/api/commitments';
import { matchPath } from '@rollbook/react/navigation/paths';
import type { Lobby } from './use-lobby';

interface Awaited {
  readonly commitment: string;
  /** The id of the lobby's previous match. */
  readonly after: string | undefined;
}

const handedOver = new Map<string, Awaited>();

/** Notes that the player waits for a lobby's next match, which may start before the lobby's page has opened. */
export function awaitNextMatch(lobbyId: string, awaited: Awaited): void {
  handedOver.set(lobbyId, awaited);
}

/** Takes a player who waits in a lobby to the match when it starts, with the first commitment that was shown for it. */
export function useMoveOnToMatch({ id, status, commitment, match }: Lobby, seated: boolean): void {
  const router = useRouter();
  const awaited = useRef<Awaited>(undefined);
  const latest = match?.id;
  useEffect(() => {
    const before = (awaited.current = seated ? (awaited.current ?? handedOver.get(id)) : undefined);
    if (!seated) return;
    handedOver.delete(id);
    if (before && latest !== undefined && latest !== before.after) {
      noteCommitment(latest, before.commitment, 'before');
      router.replace(matchPath(latest));
    } else if (status === 'OPEN') awaited.current ??= { commitment, after: latest };
  }, [router, id, seated, status, commitment, latest]);
}
