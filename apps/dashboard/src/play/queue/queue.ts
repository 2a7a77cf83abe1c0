import { api } from '../../api/client';
import { graphql } from '../../generated';
import { queuePath } from '../paths';
import { useJourney } from '../starting';

graphql(`
  fragment Wait on QuickMatch {
    status
    since
    botsOffered
    game {
      title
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
      ...Wait
    }
  }
`);

export const FollowWait = graphql(`
  subscription FollowWait($game: ID!) {
    quickMatchUpdated(game: $game) {
      ...Wait
    }
  }
`);

export const JoinQueue = graphql(`
  mutation JoinQueue($game: ID!, $commandId: ID) {
    joinQuickMatch(game: $game, commandId: $commandId) {
      status
    }
  }
`);

export const LeaveQueue = graphql(`
  mutation LeaveQueue($game: ID!, $commandId: ID) {
    leaveQuickMatch(game: $game, commandId: $commandId) {
      status
    }
  }
`);

export const AcceptBots = graphql(`
  mutation AcceptBots($game: ID!, $commandId: ID) {
    acceptBots(game: $game, commandId: $commandId) {
      status
    }
  }
`);

export function useJoinQueue() {
  return useJourney(async (game: string) => {
    await api().request(JoinQueue, { game });
    return queuePath(game);
  });
}
