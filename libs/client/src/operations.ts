// Ready-made operations. `npm run codegen` derives their types from schema.graphql.
import { graphql } from './generated';

graphql(`
  fragment SeatFields on Seat {
    index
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
    rated
    maxSeats
    turnSeconds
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

graphql(`
  fragment MatchSummary on Match {
    id
    status
    startedAt
    seat
    toAct
    deadline
    game {
      id
      title
    }
    seats {
      ...SeatFields
    }
    outcome {
      reason
      winners
      ranks
      scores
    }
  }
`);

graphql(`
  fragment MatchFields on Match {
    ...MatchSummary
    version
    view
    legalActions
  }
`);

graphql(`
  fragment EventFields on MatchEvent {
    version
    type
    text
    at
    data
  }
`);

export const Register = graphql(`
  mutation Register($email: String!, $password: String!, $name: String) {
    register(email: $email, password: $password, name: $name) {
      token
      account {
        id
        name
      }
    }
  }
`);

export const LogIn = graphql(`
  mutation LogIn($email: String!, $password: String!) {
    logIn(email: $email, password: $password) {
      token
      account {
        id
        name
      }
    }
  }
`);

export const LogOut = graphql(`
  mutation LogOut {
    logOut
  }
`);

export const Me = graphql(`
  query Me {
    me {
      id
      name
      email
      role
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
      rules
      optionsSchema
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
  mutation SetReady($lobbyId: ID!, $ready: Boolean!, $entropy: String, $commandId: ID) {
    setReady(lobbyId: $lobbyId, ready: $ready, entropy: $entropy, commandId: $commandId) {
      ...LobbyFields
    }
  }
`);

export const AddBot = graphql(`
  mutation AddBot($lobbyId: ID!, $commandId: ID) {
    addBot(lobbyId: $lobbyId, commandId: $commandId) {
      ...LobbyFields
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

export const StartMatch = graphql(`
  mutation StartMatch($lobbyId: ID!, $entropy: String, $commandId: ID) {
    startMatch(lobbyId: $lobbyId, entropy: $entropy, commandId: $commandId) {
      ...MatchFields
    }
  }
`);

export const StartSolo = graphql(`
  mutation StartSolo($game: ID!, $options: JSON, $entropy: String, $commandId: ID) {
    startSolo(game: $game, options: $options, entropy: $entropy, commandId: $commandId) {
      ...MatchFields
    }
  }
`);

export const Act = graphql(`
  mutation Act($matchId: ID!, $action: JSON!, $expectedVersion: Int, $commandId: ID) {
    act(matchId: $matchId, action: $action, expectedVersion: $expectedVersion, commandId: $commandId) {
      ...MatchFields
    }
  }
`);

export const Resign = graphql(`
  mutation Resign($matchId: ID!, $commandId: ID) {
    resign(matchId: $matchId, commandId: $commandId) {
      ...MatchFields
    }
  }
`);

export const MyMatches = graphql(`
  query MyMatches($game: ID, $status: MatchStatus, $first: Int, $after: String) {
    me {
      matches(game: $game, status: $status, first: $first, after: $after) {
        nodes {
          ...MatchSummary
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

export const GetMatch = graphql(`
  query GetMatch($id: ID!) {
    match(id: $id) {
      ...MatchFields
    }
  }
`);

export const MatchVersion = graphql(`
  query MatchVersion($id: ID!) {
    match(id: $id) {
      version
    }
  }
`);

export const MatchEvents = graphql(`
  query MatchEvents($id: ID!, $after: Int, $first: Int) {
    match(id: $id) {
      events(after: $after, first: $first) {
        ...EventFields
      }
    }
  }
`);

export const SuggestAction = graphql(`
  query SuggestAction($id: ID!) {
    match(id: $id) {
      version
      suggestedAction
    }
  }
`);

export const MatchUpdated = graphql(`
  subscription MatchUpdated($id: ID!, $after: Int) {
    matchUpdated(id: $id, after: $after) {
      events {
        ...EventFields
      }
      match {
        ...MatchFields
      }
    }
  }
`);

export const CreateApiToken = graphql(`
  mutation CreateApiToken($name: String!, $days: Int) {
    createApiToken(name: $name, days: $days) {
      token
      apiToken {
        id
        name
        createdAt
        expiresAt
      }
    }
  }
`);

export const RevokeApiToken = graphql(`
  mutation RevokeApiToken($id: ID!, $commandId: ID) {
    revokeApiToken(id: $id, commandId: $commandId)
  }
`);
