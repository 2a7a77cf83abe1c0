export { settingsOf } from './create-lobby';
export { leave } from './decide';
export { FindLobbies, type LobbyFilter } from './find-lobbies';
export { Lobbies, type OpenLobby } from './lobbies';
export { lobbiesFeature, LobbiesModule } from './lobbies.feature';
export { isSeated, lobbyKind, peopleIn, type Lobby, type LobbyStatus } from './lobby';
export { LobbyConnection, LobbyModel, LobbyStatusEnum } from './lobby.model';
