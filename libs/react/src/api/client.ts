import { createClient, RollbookError, type Client } from 'rollbook/client';
import { Stored } from './stored';

/** Long enough to ride out a restart, and short enough that a page soon says what is wrong. */
const RETRY_FOR_MS = 8000;

export const storedToken = new Stored('rollbook.token');

let client: Client | undefined;

/** The page's one client, as whoever is logged in. It needs a browser, so call it in an effect or a handler. */
export function api(): Client {
  client ??= createClient({ url: window.location.origin, retryForMs: RETRY_FOR_MS });
  client.setToken(storedToken.get());
  return client;
}

export function meansLoggedOut(error: unknown): boolean {
  return error instanceof RollbookError && error.code === 'UNAUTHENTICATED';
}

export function hasReason(error: unknown, ...reasons: string[]): boolean {
  return error instanceof RollbookError && reasons.includes(error.reason ?? '');
}

export function meansBanned(error: unknown): error is RollbookError {
  return error instanceof RollbookError && error.reason === 'BANNED';
}
