import { graphql } from '../generated';

graphql(`
  fragment MessageFields on ChatMessage {
    id
    number
    sentAt
    text
    removed
    from {
      id
      name
    }
    to {
      id
      name
    }
  }
`);

export const RecentChat = graphql(`
  query RecentChat($lobbyId: ID!) {
    chat(lobbyId: $lobbyId, first: 100) {
      nodes {
        ...MessageFields
      }
    }
  }
`);

export const MessageSent = graphql(`
  subscription MessageSent($lobbyId: ID!, $after: Int) {
    messageSent(lobbyId: $lobbyId, after: $after) {
      ...MessageFields
    }
  }
`);

export const MessageRemoved = graphql(`
  subscription MessageRemoved($lobbyId: ID!) {
    messageRemoved(lobbyId: $lobbyId) {
      ...MessageFields
    }
  }
`);

export const SendMessage = graphql(`
  mutation SendMessage($lobbyId: ID!, $text: String!, $to: ID, $commandId: ID) {
    sendMessage(lobbyId: $lobbyId, text: $text, to: $to, commandId: $commandId) {
      id
    }
  }
`);

export const ReportMessage = graphql(`
  mutation ReportMessage($messageId: ID!, $reason: String, $commandId: ID) {
    reportMessage(messageId: $messageId, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);

export const ReportMatch = graphql(`
  mutation ReportMatch($matchId: ID!, $version: Int!, $reason: String!, $accountId: ID, $commandId: ID) {
    reportMatch(matchId: $matchId, version: $version, reason: $reason, accountId: $accountId, commandId: $commandId) {
      id
    }
  }
`);
