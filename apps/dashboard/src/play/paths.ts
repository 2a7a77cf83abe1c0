const withId = (path: string) => (id: string) => `${path}?id=${encodeURIComponent(id)}`;

export const matchPath = withId('/play/match/');
export const lobbyPath = withId('/play/lobby/');
export const playerPath = withId('/play/player/');
export const replayPath = withId('/replay/');
export const leaderboardPath = (game: string) => `/play/leaderboards/?game=${encodeURIComponent(game)}`;
export const DUNGEON_PATH = '/play/dungeon/';
