import { graphql } from '../generated';

/** What changes as a match is played. It leaves out the legal actions, which a screen works out from the view. */
graphql(`
  fragment MatchProgress on Match {
    id
    version
    status
    seat
    toAct
    deadline
    view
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

export const OpenMatch = graphql(`
  query OpenMatch($id: ID!) {
    match(id: $id) {
      ...MatchProgress
      private
      rated
      daily
      options
      commitment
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
  subscription FollowMatch($id: ID!, $after: Int) {
    matchUpdated(id: $id, after: $after) {
      events {
        ...EventFields
      }
      match {
        ...MatchProgress
      }
    }
  }
`);

export const PlayAction = graphql(`
  mutation PlayAction($id: ID!, $action: JSON!, $expectedVersion: Int, $after: Int, $commandId: ID) {
    act(matchId: $id, action: $action, expectedVersion: $expectedVersion, commandId: $commandId) {
      ...MatchProgress
      events(after: $after) {
        ...EventFields
      }
    }
  }
`);

export const CommandsSince = graphql(`
  query CommandsSince($id: ID!, $after: Int) {
    match(id: $id) {
      seat
      version
      events(after: $after, first: 500) {
        cause {
          command
        }
      }
    }
  }
`);
