export { leave } from './decide';
export { FindLobbies } from './find-lobbies';
export { Lobbies } from './lobbies';
export { lobbiesFeature, LobbiesModule } from './lobbies.feature';
export { isSeated, lobbyKind, peopleIn, type Lobby, type LobbyStatus } from './lobby';
export { settingsOf } from './lobby-form';
export { LobbyConnection, LobbyModel, LobbyStatusEnum } from './lobby.model';
