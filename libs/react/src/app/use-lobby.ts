import { useState } from 'react';
import { AddBot, CreateLobby, JoinLobby, LeaveLobby, LobbyUpdated, SetReady, StartMatch } from 'rollbook/client';
import type { Document, LobbyFields, VariablesOf } from 'rollbook/client';
import type { BotLevel } from 'rollbook/engine';
import { api } from '../api/client';
import { freshEntropy } from '../api/commitments';
import { useSubscription } from '../api/hooks';
import { useSession } from '../api/session';
import { useRequests } from './use-requests';

/** Follows a lobby. `lobby` is undefined until it has arrived, and with no id, when only `create` is of use. */
export function useLobby(id?: string | null) {
  const { token, account } = useSession();
  const { run, error, busy } = useRequests();
  // What a private lobby shows depends on who asks.
  const [heard, setHeard] = useState<{ lobby: LobbyFields; token: typeof token }>();
  const failure = useSubscription(LobbyUpdated, id ? { id } : null, ({ lobbyUpdated }) =>
    setHeard({ lobby: lobbyUpdated, token }),
  );
  const lobby = heard?.lobby.id === id && heard?.token === token ? heard?.lobby : undefined;

  const lobbyId = id ?? '';
  const send = <Variables extends object>(document: Document<unknown, Variables>, variables: NoInfer<Variables>) =>
    run(() => api().request(document, variables));
  return {
    lobby,
    /** The caller's own, if it has one. */
    seat: account ? lobby?.seats.find((seat) => seat.account?.id === account.id) : undefined,
    error: failure ?? error,
    busy,
    /** Opens a lobby with the caller as its host. Resolves to its id, or to null if that failed. */
    create: async (plan: VariablesOf<typeof CreateLobby>): Promise<string | null> => {
      let made: string | null = null;
      await run(async () => (made = (await api().request(CreateLobby, plan)).createLobby.id));
      return made;
    },
    join: (password?: string) => send(JoinLobby, { lobbyId, password }),
    leave: () => send(LeaveLobby, { lobbyId }),
    setReady: (ready = true) => send(SetReady, { lobbyId, ready, seating: lobby?.seating, entropy: freshEntropy() }),
    addBot: (level?: BotLevel) => send(AddBot, { lobbyId, level }),
    start: () => send(StartMatch, { lobbyId, entropy: freshEntropy() }),
  };
}
