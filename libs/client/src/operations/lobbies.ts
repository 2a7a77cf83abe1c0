import { graphql } from '../generated';

graphql(`
  fragment SeatFields on Seat {
    index
    team
    level
    ready
    standIn
    resigned
    account {
      id
      name
    }
  }
`);

graphql(`
  fragment LobbyFields on Lobby {
    id
    version
    status
    private
    playersHidden
    rated
    minSeats
    maxSeats
    teams
    seating
    turnSeconds
    clock {
      seconds
      increment
    }
    options
    commitment
    startsAt
    game {
      id
      title
      minSeats
      maxSeats
    }
    host {
      id
      name
    }
    seats {
      ...SeatFields
    }
    match {
      id
      status
    }
  }
`);

export const ListGames = graphql(`
  query ListGames {
    games {
      id
      title
      minSeats
      maxSeats
      daily
      botLevels
      rules
      optionsSchema
      rankedOptionsSchema
      description
      assets {
        cover
        screen
        pages
        rules
      }
    }
  }
`);

export const ListLobbies = graphql(`
  query ListLobbies($game: ID, $first: Int, $after: String) {
    lobbies(game: $game, first: $first, after: $after) {
      nodes {
        ...LobbyFields
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export const GetLobby = graphql(`
  query GetLobby($id: ID!) {
    lobby(id: $id) {
      ...LobbyFields
    }
  }
`);

export const CreateLobby = graphql(`
  mutation CreateLobby(
    $game: ID!
    $seats: Int
    $password: String
    $turnSeconds: Int
    $clock: ClockInput
    $countdownSeconds: Int
    $rated: Boolean
    $onAbandon: AbandonPolicy
    $options: JSON
    $commandId: ID
  ) {
    createLobby(
      game: $game
      seats: $seats
      password: $password
      turnSeconds: $turnSeconds
      clock: $clock
      countdownSeconds: $countdownSeconds
      rated: $rated
      onAbandon: $onAbandon
      options: $options
      commandId: $commandId
    ) {
      ...LobbyFields
    }
  }
`);

export const JoinLobby = graphql(`
  mutation JoinLobby($lobbyId: ID!, $password: String, $commandId: ID) {
    joinLobby(lobbyId: $lobbyId, password: $password, commandId: $commandId) {
      ...LobbyFields
    }
  }
`);

export const LeaveLobby = graphql(`
  mutation LeaveLobby($lobbyId: ID!, $commandId: ID) {
    leaveLobby(lobbyId: $lobbyId, commandId: $commandId) {
      ...LobbyFields
    }
  }
`);

export const SetReady = graphql(`
  mutation SetReady($lobbyId: ID!, $ready: Boolean!, $entropy: String, $seating: Int, $commandId: ID) {
    setReady(lobbyId: $lobbyId, ready: $ready, entropy: $entropy, seating: $seating, commandId: $commandId) {
      ...LobbyFields
    }
  }
`);

export const TakeSeat = graphql(`
  mutation TakeSeat($lobbyId: ID!, $seat: Int!, $commandId: ID) {
    takeSeat(lobbyId: $lobbyId, seat: $seat, commandId: $commandId) {
      ...LobbyFields
    }
  }
`);

export const ShuffleSeats = graphql(`
  mutation ShuffleSeats($lobbyId: ID!, $commandId: ID) {
    shuffleSeats(lobbyId: $lobbyId, commandId: $commandId) {
      ...LobbyFields
    }
  }
`);

export const AddBot = graphql(`
  mutation AddBot($lobbyId: ID!, $level: BotLevel, $commandId: ID) {
    addBot(lobbyId: $lobbyId, level: $level, commandId: $commandId) {
      ...LobbyFields
    }
  }
`);

export const RemoveBot = graphql(`
  mutation RemoveBot($lobbyId: ID!, $seat: Int, $commandId: ID) {
    removeBot(lobbyId: $lobbyId, seat: $seat, commandId: $commandId) {
      id
    }
  }
`);

export const KickPlayer = graphql(`
  mutation KickPlayer($lobbyId: ID!, $accountId: ID!, $commandId: ID) {
    kickPlayer(lobbyId: $lobbyId, accountId: $accountId, commandId: $commandId) {
      id
    }
  }
`);

export const LobbyUpdated = graphql(`
  subscription LobbyUpdated($id: ID!) {
    lobbyUpdated(id: $id) {
      ...LobbyFields
    }
  }
`);
