import type { Game } from 'rollbook/engine';
import { z } from 'zod';
import type { ScreenModule } from './contract';

/** A game whose folder is on this machine. No code ever comes from a server. */
export interface LocalGame {
  readonly game: Game;
  readonly screen: ScreenModule;
  /** One line for an error of its screen, with the place in its source. */
  readonly explain: (error: unknown) => string;
}

const aFunction = z.custom((value) => typeof value === 'function', 'must be a function');
const component = z.union([aFunction, z.object({ $$typeof: z.symbol() })], 'must be a component');

const moduleSchema = z.object({
  default: component,
  keys: z.array(z.tuple([z.string(), z.string()])).optional(),
  unlogged: z.array(z.string()).optional(),
  omit: z.array(z.literal('legalActions')).optional(),
  menu: z.array(z.object({ label: z.string(), Dialog: component })).optional(),
  matchName: aFunction.optional(),
});

/** What is wrong with the exports of a terminal.tsx, which has had no type check. */
export function screenFault(exported: unknown): string | undefined {
  const [issue] = moduleSchema.safeParse(exported).error?.issues ?? [];
  return issue && `The export ${issue.path.join('.')} of its terminal screen is not valid: ${issue.message}.`;
}

export const isScreenModule = (exported: unknown): exported is ScreenModule => screenFault(exported) === undefined;
