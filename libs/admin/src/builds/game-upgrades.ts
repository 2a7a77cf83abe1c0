import { Injectable } from '@nestjs/common';
import { EventStore, streamKind, Streams } from '@rollbook/event-store';
import { z } from 'zod';

export const GAME_UPGRADES = 'upgrade';
export const LISTED_STAYERS = 20;

const about = { match: z.string(), position: z.number() };

const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('GameUpgradeBegan'), build: z.string(), total: z.int() }),
  z.object({ type: z.literal('GameUpgradeMoved'), ...about }),
  /** `differsAt` is null when the match could not be checked at all. */
  z.object({ type: z.literal('GameUpgradeLeft'), ...about, differsAt: z.int().nullable() }),
  z.object({ type: z.literal('GameUpgradeRested') }),
  z.object({ type: z.literal('GameUpgradeEnded') }),
]);
export type GameUpgradeEvent = z.infer<typeof eventSchema>;

/** The last attempt to move all of a game's matches. */
export interface GameUpgrade {
  readonly build: string;
  readonly startedAt: number;
  readonly running: boolean;
  readonly total: number;
  readonly moved: number;
  readonly stayed: number;
  /** The first of those. */
  readonly stayers: readonly { readonly matchId: string; readonly differsAt: number | null }[];
  /** Matches are taken in the order of their first events' positions. This is the last that is done. */
  readonly position: number;
}

function evolve(before: GameUpgrade | null, event: GameUpgradeEvent, at: number): GameUpgrade {
  if (event.type === 'GameUpgradeBegan') {
    const { build, total } = event;
    return { build, total, startedAt: at, running: true, moved: 0, stayed: 0, stayers: [], position: 0 };
  }
  if (!before) throw new Error('An upgrade must begin with GameUpgradeBegan.');
  switch (event.type) {
    case 'GameUpgradeMoved':
      return { ...before, position: event.position, moved: before.moved + 1 };
    case 'GameUpgradeLeft': {
      const stayers = [...before.stayers, { matchId: event.match, differsAt: event.differsAt }].slice(
        0,
        LISTED_STAYERS,
      );
      return { ...before, position: event.position, stayed: before.stayed + 1, stayers };
    }
    case 'GameUpgradeRested':
      return before;
    case 'GameUpgradeEnded':
      return { ...before, running: false, total: before.moved + before.stayed };
  }
}

/** One stream for each game. */
@Injectable()
export class GameUpgrades extends Streams<GameUpgrade, GameUpgradeEvent> {
  constructor(store: EventStore) {
    super(store, streamKind(GAME_UPGRADES, eventSchema, evolve));
  }
}
