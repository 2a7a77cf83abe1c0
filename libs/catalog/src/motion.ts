import { framesOf, msOf, platformer, tuningOf } from '@rollbook/platformer';

/** How an event of a real-time game looked while it happened. */
export interface Motion {
  /** In order, up to the view after the event. None for an event that took no time. */
  readonly views: readonly unknown[];
  /** How long each is shown. */
  readonly frameMs: number;
}

/** Null for a game that is played in turns. `before` is the view before the game's `event`. */
export function motionOf(game: string, before: unknown, event: unknown): Motion | null {
  if (game !== platformer.id) return null;
  const { data: start } = platformer.schemas.view.safeParse(before);
  if (!start) return { views: [], frameMs: 0 };
  return {
    views: framesOf(start, platformer.schemas.seenEvent.safeParse(event).data),
    frameMs: msOf(1, tuningOf(start.rulesVersion).clock),
  };
}
