// What a game's server.ts may use. docs/game-server.md describes each of these.
export { defineServer, type DemoBot, type GameServer } from './game-server';

// Read models and timers
export { couldBeId, EventStore, newId, rowsOf } from '@rollbook/event-store';
export type { Pace, Projection, Sql, StoredEvent, Unit, Versions } from '@rollbook/event-store';
export { PagedRows, sqlCheck, type Check } from '@rollbook/api';
export type { Timer, TimerRule } from '@rollbook/timers';

// Matches and commands
export { dayOf, MatchCommands, ENTROPY_DESCRIPTION, Games, hashedEntropy, isUnreadable } from '@rollbook/matches';
export { Matches, matchIdOf, SeenMatch, Visibility, SoloPlay, type OpenMatch } from '@rollbook/matches';
export { THE_SERVER } from '@rollbook/event-store';

// Accounts, and text that people type
export { Accounts, bansProjection, inGoodStanding, isBarred, MAX_NAME_LENGTH } from '@rollbook/accounts';
export { Profile, Profiles, Texts, typedName } from '@rollbook/accounts';
export { foldText, typedText } from '@rollbook/api';
export { Notifier } from '@rollbook/notifications';

// Resolvers
export { Access, ApiRequest, CommandIdArg, IdArg, OptionalArg, type Maybe, type Player } from '@rollbook/api';
export { DateTime, EACH_VALUE, enumOf, feed, SafeInt } from '@rollbook/api';
export { BY_POSITION, connectionOf, mapPage, namesNothing, PageArgs, positionCursor, readPage } from '@rollbook/api';
export type { Page } from '@rollbook/api';
export { accepted, ApiError, badInput, found, notFound, parsed, refused, within } from '@rollbook/api';

// Admins
export { Admin, Audit, ReasonedArgs } from '@rollbook/admin';
