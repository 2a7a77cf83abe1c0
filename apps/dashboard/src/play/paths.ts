const withId = (path: string) => (id: string) => `${path}?id=${encodeURIComponent(id)}`;

export const matchPath = withId('/play/match/');
export const lobbyPath = withId('/play/lobby/');
export const playerPath = withId('/play/player/');
export { replayPath } from '../replay/paths';
export const leaderboardPath = (game: string) => `/play/leaderboards/?game=${encodeURIComponent(game)}`;
export const DUNGEON_PATH = '/play/dungeon/';
export const queuePath = (game: string) => `/play/queue/?game=${encodeURIComponent(game)}`;

/** A private lobby's key goes in the fragment, which a browser sends to no server. */
export function invitationPath(lobbyId: string, key: string | null | undefined): string {
  return lobbyPath(lobbyId) + (key ? `#${new URLSearchParams({ password: key }).toString()}` : '');
}
