import type { Game, Motion } from './game';

/** How any event of a match looked while it happened, given the view before it. Null for a game played in turns. */
export function motionOf(game: Game, before: unknown, event: unknown): Motion | null {
  if (!game.motion) return null;
  const [view, seen] = [game.schemas.view.safeParse(before), game.schemas.seenEvent.safeParse(event)];
  return view.success && seen.success ? game.motion(view.data, seen.data) : { views: [], frameMs: 0 };
}
