import type { Type } from '@nestjs/common';
import type { Feature } from '@rollbook/api';
import type { Document, MatchFields } from 'rollbook/client';

/** A bot of `serve --demo`, which plays through the public API. */
export interface DemoBot {
  ask<Result, Variables extends object>(
    document: Document<Result, Variables>,
    variables: NoInfer<Variables>,
  ): Promise<Result>;
  /** Null when the rules refuse it. */
  attempt<Result, Variables extends object>(
    document: Document<Result, Variables>,
    variables: NoInfer<Variables>,
  ): Promise<Result | null>;
  /** Plays one action of the game's own bot. */
  move(match: MatchFields): Promise<MatchFields>;
}

/** What a game adds to the server: the default export of its server.ts. */
export interface GameServer extends Pick<Feature, 'projections' | 'timers' | 'checks' | 'exportAccount'> {
  /** Nest's resolvers, command and query handlers, and services. */
  readonly providers?: readonly Type[];
  /** Whether its projections and timers heed `ActionsTakenBack`. If it has any that do not, the game has no takebacks. */
  readonly followsTakebacks?: boolean;
  /** One round of play for `serve --demo`, in the place of an ordinary match. */
  readonly demo?: (bot: DemoBot) => Promise<void>;
}

export function defineServer(server: GameServer): GameServer {
  return server;
}
