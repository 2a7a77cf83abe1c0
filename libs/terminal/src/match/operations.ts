import { graphql } from '../generated';

graphql(`
  fragment SeatNow on Seat {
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
  fragment MatchNow on Match {
    id
    version
    status
    seat
    toAct
    deadline
    view
    seats {
      ...SeatNow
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
  fragment Happened on MatchEvent {
    version
    type
    text
    at
    data
  }
`);

export const OpenMatch = graphql(`
  query OpenMatch($id: ID!) {
    match(id: $id) {
      ...MatchNow
      options
      game {
        id
        title
        rules
      }
      lobby {
        id
      }
    }
  }
`);

export const FollowMatch = graphql(`
  subscription FollowMatch($id: ID!, $after: Int!) {
    matchUpdated(id: $id, after: $after) {
      events {
        ...Happened
      }
      match {
        ...MatchNow
      }
    }
  }
`);

export const Play = graphql(`
  mutation Play($id: ID!, $action: JSON!, $after: Int!, $commandId: ID) {
    act(matchId: $id, action: $action, commandId: $commandId) {
      ...MatchNow
      events(after: $after) {
        ...Happened
      }
    }
  }
`);
