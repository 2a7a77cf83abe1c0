import { createClient, RollbookError, type Client } from 'rollbook/client';
import { Stored } from './stored';

/** Long enough to ride out a restart, and short enough that a page soon says what is wrong. */
const RETRY_FOR_MS = 8000;

export const storedToken = new Stored('rollbook.token');

/** The way back to this browser's guest, which outlasts logging out. */
export const storedGuest = new Stored('rollbook.guest');

let server = '/';
let client: Client | undefined;

/** Points the page at a server other than its own. Each has tokens of its own, so that none is sent another's. */
export function setServer(url: string): void {
  if (url === server) return;
  client?.close();
  [server, client] = [url, undefined];
  for (const stored of [storedToken, storedGuest]) stored.scopeTo(url);
}

/** The page's one client, as whoever is logged in. It needs a browser, so call it in an effect or a handler. */
export function api(): Client {
  client ??= createClient({ url: new URL(server, window.location.origin).href, retryForMs: RETRY_FOR_MS });
  client.setToken(storedToken.get());
  return client;
}

export const isTransient = (error: unknown) => error instanceof RollbookError && error.transient;

export function meansLoggedOut(error: unknown): boolean {
  return error instanceof RollbookError && error.code === 'UNAUTHENTICATED';
}

export function hasReason(error: unknown, ...reasons: string[]): boolean {
  return error instanceof RollbookError && reasons.includes(error.reason ?? '');
}

export function meansBanned(error: unknown): error is RollbookError {
  return error instanceof RollbookError && error.reason === 'BANNED';
}
