// The addresses of the dashboard's pages.
import type { Viewer } from 'rollbook/engine';

/** `/play/match/?id=1`, from the path and `{ id: 1 }`. */
export function withQuery(path: string, parameters: Record<string, string | number>): string {
  const query = new URLSearchParams(Object.entries(parameters).map(([name, value]) => [name, String(value)]));
  return `${path}?${query.toString()}`;
}

export const matchPath = (id: string) => withQuery('/play/match/', { id });
export const lobbyPath = (id: string) => withQuery('/play/lobby/', { id });
export const tournamentPath = (id: string) => withQuery('/play/tournament/', { id });
export const playerPath = (id: string) => withQuery('/play/player/', { id });
export const leaderboardPath = (game: string) => withQuery('/play/leaderboards/', { game });
export const queuePath = (game: string) => withQuery('/play/queue/', { game });

/** A private lobby's key goes in the fragment, which a browser sends to no server. */
export function invitationPath(lobbyId: string, key: string | null | undefined): string {
  return lobbyPath(lobbyId) + (key ? `#${new URLSearchParams({ password: key }).toString()}` : '');
}

export function replayPath(id: string, moment?: { version: number; viewer: Viewer }): string {
  return withQuery('/replay/', { id, ...(moment && { at: moment.version, as: moment.viewer }) });
}

export const accountPath = (id: string) => withQuery('/admin/players/player/', { id });
export const eventPath = (position: number) => withQuery('/admin/events/event/', { position });
export const eventsPath = (filter: Record<string, string>) => withQuery('/admin/events/', filter);
export const auditPath = (subject: string) => withQuery('/admin/audit/', { subject });
