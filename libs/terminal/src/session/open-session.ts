import { createClient, ListGames, Me, RollbookError, type Client, type ResultOf } from 'rollbook/client';
import type { TokenFile } from './token-file';

export type GameInfo = ResultOf<typeof ListGames>['games'][number];

export interface Account {
  readonly id: string;
  readonly name: string;
  readonly guest?: boolean;
}

export interface Session {
  readonly games: readonly GameInfo[];
  readonly account: Account | null;
  /** Why a kept token was of no use. */
  readonly tokenError: string | null;
}

/** Finds out what the server offers and who the player is. It does not retry, so a wrong address fails at once. */
export async function openSession(client: Client, tokens: TokenFile): Promise<Session> {
  const once = createClient({ url: client.url, retryForMs: 0 });
  const { games } = await once.request(ListGames);
  try {
    once.setToken(tokens.read());
    const { me } = await once.request(Me);
    client.setToken(once.token);
    return { games, account: me, tokenError: null };
  } catch (error) {
    if (!(error instanceof RollbookError) || !['UNAUTHENTICATED', 'FORBIDDEN'].includes(error.code)) throw error;
    if (error.code === 'UNAUTHENTICATED') tokens.forget();
    return { games, account: null, tokenError: error.message };
  }
}
