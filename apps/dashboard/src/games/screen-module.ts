import { explainIssues, tableEventUnion, z, type Tagged } from 'rollbook/engine';
import type { LogEntry, ScreenModule } from 'rollbook/react';

const withDefault = z.object({ default: z.custom(Boolean) });
const isScreenModule = (exports: unknown): exports is ScreenModule => withDefault.safeParse(exports).success;
const extras = z.object({
  omit: z.array(z.string()).optional(),
  symbols: z.record(z.string(), z.unknown()).optional(),
});

/** A folder has had no type check. What its functions get wrong is caught when they are called. */
export function screenIn(exports: unknown): ScreenModule {
  if (!isScreenModule(exports)) throw new Error('screen.tsx must export a component as its default.');
  const { error } = extras.safeParse(exports);
  if (error) throw new Error(`An export of screen.tsx is wrong. ${explainIssues(error)}`);
  return exports;
}

/** By its shape, since a game may give an event of its own the name of one of the table's. */
function isGamesOwn(data: unknown): data is Tagged {
  return typeof data === 'object' && data !== null && 'type' in data && !tableEventUnion.safeParse(data).success;
}

/** The game's own among a match's events. Those after `openedAt` are live. */
export function logOf(
  events: readonly { version: number; text: string; data: unknown }[],
  openedAt = Infinity,
): LogEntry[] {
  return events.flatMap(({ version, text, data }) =>
    isGamesOwn(data) ? { version, text, event: data, live: version > openedAt } : [],
  );
}
