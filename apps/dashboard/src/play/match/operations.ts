import { graphql } from '../../generated';

graphql(`
  fragment PlayedMatch on Match {
    id
    version
    status
    private
    rated
    daily
    options
    commitment
    seat
    toAct
    deadline
    view
    seats {
      index
      standIn
      resigned
      account {
        id
        name
      }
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
  fragment PlayedEvent on MatchEvent {
    version
    type
    text
    data
  }
`);

export const OpenMatch = graphql(`
  query OpenMatch($id: ID!) {
    match(id: $id) {
      ...PlayedMatch
      game {
        id
        title
      }
      lobby {
        id
      }
    }
  }
`);

export const FollowMatch = graphql(`
  subscription FollowPlayedMatch($id: ID!, $after: Int) {
    matchUpdated(id: $id, after: $after) {
      events {
        ...PlayedEvent
      }
      match {
        ...PlayedMatch
      }
    }
  }
`);

export const PlayAction = graphql(`
  mutation PlayAction($id: ID!, $action: JSON!, $expectedVersion: Int, $after: Int, $commandId: ID) {
    act(matchId: $id, action: $action, expectedVersion: $expectedVersion, commandId: $commandId) {
      ...PlayedMatch
      events(after: $after) {
        ...PlayedEvent
      }
    }
  }
`);
