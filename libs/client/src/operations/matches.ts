import { graphql } from '../generated';

graphql(`
  fragment MatchSeat on Seat {
    ...SeatFields
    eliminated
    outOfTime
    place
    result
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
      ...MatchSeat
    }
    abortReason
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

export const StartDaily = graphql(`
  mutation StartDaily($game: ID!, $options: JSON, $commandId: ID) {
    startDaily(game: $game, options: $options, commandId: $commandId) {
      id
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

export const TakeSeatBack = graphql(`
  mutation TakeSeatBack($matchId: ID!, $commandId: ID) {
    takeSeatBack(matchId: $matchId, commandId: $commandId) {
      id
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
