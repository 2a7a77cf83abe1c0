import { graphql } from '../generated';

graphql(`
  fragment WaitFields on QuickMatch {
    status
    since
    botsOffered
    game {
      title
    }
    lobby {
      id
    }
    match {
      id
      status
    }
  }
`);

export const MyWait = graphql(`
  query MyWait($game: ID!) {
    quickMatch(game: $game) {
      ...WaitFields
    }
  }
`);

export const WaitUpdated = graphql(`
  subscription WaitUpdated($game: ID!) {
    quickMatchUpdated(game: $game) {
      ...WaitFields
    }
  }
`);

export const JoinQueue = graphql(`
  mutation JoinQueue($game: ID!, $commandId: ID) {
    joinQuickMatch(game: $game, commandId: $commandId) {
      ...WaitFields
    }
  }
`);

export const LeaveQueue = graphql(`
  mutation LeaveQueue($game: ID!, $commandId: ID) {
    leaveQuickMatch(game: $game, commandId: $commandId) {
      ...WaitFields
    }
  }
`);

export const AcceptBots = graphql(`
  mutation AcceptBots($game: ID!, $commandId: ID) {
    acceptBots(game: $game, commandId: $commandId) {
      ...WaitFields
    }
  }
`);
