import { LobbyUpdated, type LobbyFields } from 'rollbook/client';
import { useEffect, useState } from 'react';
import { useShell } from '../session/shell';

/** A lobby as it is now; null until that is known, and with no id. */
export function useLobby(id: string | undefined): LobbyFields | null {
  const { client, report } = useShell();
  const [lobby, setLobby] = useState<LobbyFields | null>(null);
  useEffect(() => {
    if (id === undefined) return;
    return client.subscribe(
      LobbyUpdated,
      { id },
      { next: ({ lobbyUpdated }) => setLobby(lobbyUpdated), error: report },
    );
  }, [client, id, report]);
  return lobby;
}
