import { graphql } from '../generated';

/** What changes as a match is played. The legal actions and the text are asked for apart, since most screens need neither. */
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
      millisecondsLeft
      runsOutAt
    }
    offer {
      kind
      seat
      awaited
    }
    pause {
      until
    }
    legalOffers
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
  query OpenMatch($id: ID!, $legalActions: Boolean = false, $text: Boolean = false) {
    match(id: $id) {
      ...MatchProgress
      legalActions @include(if: $legalActions)
      text @include(if: $text)
      private
      rated
      daily
      options
      commitment
      assets {
        screen
        rules
      }
      game {
        id
        title
        rules
      }
      lobby {
        id
      }
      tournament {
        id
        name
      }
    }
  }
`);

export const MatchChanged = graphql(`
  subscription MatchChanged($id: ID!, $after: Int, $legalActions: Boolean, $text: Boolean) {
    matchChanged(id: $id, after: $after, legalActions: $legalActions, text: $text) {
      events
      patch
    }
  }
`);

export const SendAction = graphql(`
  mutation SendAction($id: ID!, $action: JSON!, $expectedVersion: Int, $commandId: ID) {
    act(matchId: $id, action: $action, expectedVersion: $expectedVersion, commandId: $commandId) {
      version
    }
  }
`);

export const FollowMatch = graphql(`
  subscription FollowMatch($id: ID!, $after: Int, $legalActions: Boolean = false, $text: Boolean = false) {
    matchUpdated(id: $id, after: $after) {
      events {
        ...EventFields
      }
      match {
        ...MatchProgress
        legalActions @include(if: $legalActions)
        text @include(if: $text)
      }
    }
  }
`);

export const PlayAction = graphql(`
  mutation PlayAction(
    $id: ID!
    $action: JSON!
    $expectedVersion: Int
    $after: Int
    $commandId: ID
    $legalActions: Boolean = false
    $text: Boolean = false
  ) {
    act(matchId: $id, action: $action, expectedVersion: $expectedVersion, commandId: $commandId) {
      ...MatchProgress
      legalActions @include(if: $legalActions)
      text @include(if: $text)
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
