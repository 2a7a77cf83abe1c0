export { Clock } from './clock';
export { Database, type Sql } from './database/database';
export { openEmbedded, openEmbeddedToRead } from './database/embedded';
export { CannotStart, codeOf, isStall, isTransient, messageOf, Unavailable } from './database/errors';
export { migrateOn, type Migrations } from './database/migrate';
export { addressOf, openPostgres, withSomeHost } from './database/postgres';
export { EventStore, type StorePlan } from './event-store';
export { couldBeId, newId } from './ids';
export { UnstorableText, type RowChange } from './log/batch';
export { listen } from './log/listener';
export { Log, type Versions } from './log/log';
export { UNPACED, type CountReads, type FollowerPace, type Pace } from './log/pace';
export { idIn, streamName, type Fields, type StoredEvent, type Upcasters } from './log/stored-event';
export { Loop } from './loop';
export { storeMigrations } from './migrations';
export { checkpoints, type Projection, type ProjectionRow } from './projections/projection';
export type { ProjectionStatus } from './projections/projections';
export { rowsOf } from './projections/rows';
export { createTablesIn } from './projections/slots';
export type { CommandOutcome } from './store-activity';
export {
  CommandIdReused,
  Contention,
  THE_SERVER,
  type CommandPlan,
  type Precondition,
  type Sender,
} from './streams/commander';
export { eventIn, streamKind, type StreamKind } from './streams/stream-kind';
export { Streams, type Folded, type Folding } from './streams/streams';
export { KeyedMutex } from './streams/keyed-mutex';
export type { OpenStream, Unit } from './streams/unit';
export { Wakeup } from './wakeup';
