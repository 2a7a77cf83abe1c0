export type { ResultOf, VariablesOf } from '@graphql-typed-document-node/core';
export { Client, createClient, type ClientOptions, type Observer, type RequestOptions } from './client';
export type { Document, Untyped } from './document';
export { ERROR_CODES, RollbookError, type ErrorCode } from './error';
export type {
  EventFieldsFragment as EventFields,
  LobbyFieldsFragment as LobbyFields,
  MatchFieldsFragment as MatchFields,
  MatchProgressFragment as MatchProgress,
  MatchSummaryFragment as MatchSummary,
  MessageFieldsFragment as MessageFields,
  SeatFieldsFragment as SeatFields,
  WaitFieldsFragment as WaitFields,
} from './generated/graphql';
export { MatchFollower } from './match-follower';
export * from './operations';
export { isOut } from './seats';
export { serverClockOffset } from './server-time';
export type { ConnectionStatus } from './socket';
export { wasPlayed, type Unanswered } from './unanswered';
