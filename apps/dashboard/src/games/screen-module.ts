import { explainIssues, z } from 'rollbook/engine';
import type { ScreenModule } from 'rollbook/react';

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
