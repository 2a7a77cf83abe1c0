import type { Tagged, z } from 'rollbook/engine';
import { useMemo, type ComponentType } from 'react';
import { ErrorNote } from '@rollbook/react/ui/states';
import type { Table } from './use-table';

export interface ScreenProps {
  readonly table: Table;
  /** What the bot would play now, once the player has asked. */
  readonly hint: unknown;
}

/** What a game brings to the match page. A module in `SCREENS` exports one as `screen`. */
export interface GameScreen {
  readonly Screen: ComponentType<ScreenProps>;
  /** A hint in words. Default: the action's type and arguments. */
  readonly describeAction?: (action: unknown, view: unknown) => string;
  /** What a hinted action would cost for good, if anything. The hint then asks before it plays. */
  readonly warnOf?: (action: unknown, view: unknown) => string | null;
  /** Replaces the result's "Rematch" or "Play again". */
  readonly Again?: ComponentType<{ table: Table }>;
  /** The parts of the surround that the screen does better itself, or that make no sense for its game. */
  readonly without?: readonly ('hint' | 'log' | 'resign')[];
}

/** The match's view, with its game's type. */
export function useView<View>(game: { schemas: { view: z.ZodType<View> } }, { match }: Table): View {
  return useMemo(() => game.schemas.view.parse(match.view), [game, match.view]);
}

/** The game's own events among the latest, with their types. */
export function useGameEvents<Event extends Tagged>(
  game: { schemas: { seenEvent: z.ZodType<Event> } },
  { events }: Table,
): { version: number; text: string; event: Event }[] {
  return useMemo(
    () =>
      events.flatMap(({ version, text, data }) => {
        const { data: event } = game.schemas.seenEvent.safeParse(data);
        return event ? [{ version, text, event }] : [];
      }),
    [game, events],
  );
}

export function Refusal({ table: { refusal } }: { table: Table }) {
  return refusal && <ErrorNote error={refusal} />;
}
