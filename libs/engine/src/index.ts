export { z } from 'zod';
export { accept, refuse, type Acceptance, type Decision, type Refusal } from './decision';
export { commitmentOf, hashText, hex256, seedOf, shortHash } from './dice/commitment';
export { Dice } from './dice/dice';
export { QuickDice } from './dice/quick-dice';
export { publicDice, type Seed } from './dice/seeded-dice';
export { defineGame, defineQuery, type Definition } from './game/define-game';
export type {
  ActionOf,
  Entrant,
  EventOf,
  Game,
  GameOf,
  GameQuery,
  Moment,
  Motion,
  Secrets,
  SimulatedMatch,
  MatchConfig,
  Tagged,
  Turn,
  Upcaster,
  ViewOf,
} from './game/game';
export { GameFault } from './game/game-fault';
export { gameFaults } from './game/game-faults';
export { hasAllParts } from './game/game-parts';
export { jsonSchemaOf } from './game/json-schema';
export { motionOf } from './game/motion';
export { firstRanked, outcomeByScore, ranksOf, type Outcome } from './game/outcome';
export {
  anyJson,
  safeInt,
  ShapeError,
  shapeOf,
  taggedShapes,
  type ObjectShape,
  type ScalarKind,
  type Shape,
} from './game/shapes';
export { explainIssues } from './issues';
export { readLine, UnreadableLine } from './line/read-line';
export { writeLine, type Line, type LineAction } from './line/line';
export { actionsOf, takeAction } from './line/play-line';
export { bestOf, itemAt, range, sum, updateAt } from './lists';
export { Auditor, Discrepancy } from './match/auditor';
export { askBot, awaitedBot, playBot, questionFor, suggestAction, timeOutTurn, withPlainBot } from './match/autoplay';
export type { BotQuestion } from './match/autoplay';
export { isSound } from './match/sound-outcome';
export { emptyAt, peopleAwaited } from './match/clock';
export { offerRefusal } from './match/offers';
export { causeSchema, type Cause, type MatchCommand } from './match/commands';
export { decideMatch, startMatch, type CommandContext } from './match/decide';
export type { Step } from './match/draft';
export { decodeEvent, encodeEvent, type EncodedEvent } from './match/encoding';
export {
  ABANDON_POLICIES,
  clockSchema,
  OFFER_KINDS,
  tableEventSchema,
  tableEventUnion,
  type AbortReason,
  type MatchEvent,
  type OfferKind,
  type TableEvent,
  type Terms,
} from './match/events';
export {
  evolveMatch,
  MATCH_STATUSES,
  NOBODY,
  seatOfAccount,
  seatsOf,
  type Entry,
  type Match,
  type MatchStatus,
} from './match/match';
export {
  resultsIn,
  resultsOf,
  seatsWith,
  shownOutcome,
  withForfeits,
  type Result,
  type SeatResult,
} from './match/results';
export { takenBackIn } from './match/taken-back';
export { clockText, lengthText } from './match/time-text';
export { TABLE_VERSION } from './match/table-rules';
export { sidesOf, teamName, teamOf, teamsOf, type Teams } from './match/teams';
export { describeEvent, describeOffer, legalActionsOf, redactEvent, renderMatch } from './match/visibility';
export { describeAbort, describeOutcome, headlineOf } from './match/verdict';
export { claimedNames } from './record/header';
export { eventLine, headerLine, type RecordHeader } from './record/format';
export { UnreadableRecord } from './record/reader';
export { RecordVerifier, verifyRecord, type VerifiedRecord } from './record/verifier';
export { actionLabel, plainSentence, valueLabel } from './plain/describe';
export { outlineOf, outlineText, type Outline, type OutlineItem } from './plain/outline';
export { BOT_LEVELS, PLAY_OUTS, type BotLevel } from './search/levels';
export { rewardsOf, type Position, type Rewards } from './search/position';
export { search } from './search/search';
export { choiceLabel, counted, listed, spanOf, wordsOf } from './sentences';
export { LocalMatch, localSecret, type LocalMatchOptions } from './simulation/local-match';
export { botStrategy, playOut, randomStrategy, strategyOf, type Strategy } from './simulation/play-out';
export { meanOf, simulate, type SimulationPlan, type SimulationReport } from './simulation/simulate';
export { numberedSeats, seatOf, sees, type Seat, type SeatNames, type Viewer } from './viewer';
