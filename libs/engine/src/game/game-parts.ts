import { z } from 'zod';
import type { Game } from './game';

/** The message for a part that is absent, or is something else. */
const expecting = (what: string) => ({
  error: ({ input }: { input: unknown }) => (input === undefined ? 'is missing' : `must be ${what}`),
});

const text = z.string(expecting('a string')).min(1, 'cannot be empty');
const number = z.number(expecting('a number'));
const method = z.custom((value) => typeof value === 'function', expecting('a function'));
const schema = z.custom((value) => value instanceof z.ZodType, expecting('a zod schema'));
const group = (parts: z.ZodRawShape) => z.object(parts, expecting('an object'));
const byName = (part: z.ZodType) => z.record(z.string(), part, expecting('an object'));
const each = (part: z.ZodType, ...names: string[]) => Object.fromEntries(names.map((name) => [name, part]));

const givenParts = group({
  ...each(text, 'id', 'title'),
  seats: group(each(number, 'min', 'max')),
  schemas: group(each(schema, 'action', 'event', 'view')),
  ...each(method, 'initial', 'decide', 'evolve', 'view', 'legalActions', 'toAct', 'outcome'),
  redact: z.custom(
    (value) => typeof value === 'function',
    'must say what events hide. If that is nothing, write `redact: (event) => event`',
  ),
});

const completedParts = group({
  version: number,
  howToPlay: text,
  ...each(z.boolean(expecting('true or false')), 'daily', 'openRules', 'searches'),
  schemas: group(each(schema, 'options', 'seenEvent')),
  motion: method.optional(),
  upcasters: byName(z.array(method, expecting('a list of functions'))),
  ...each(method, 'setup', 'ranked', 'bot', 'timeUp', 'render', 'describe'),
  ...each(method.optional(), 'teams', 'turn', 'timeLimit', 'mayAct', 'resign', 'eliminated', 'abort', 'nameOfFailed'),
  house: group({ action: schema, decide: method }).optional(),
  queries: byName(group({ description: text, args: schema, answer: schema, ask: method })).optional(),
  simulation: group(each(method.optional(), 'houseAction', 'enough', 'statistics')).optional(),
});

/** The parts that are missing or of the wrong kind. A game loaded from a file has had no type check. */
export function partFaults(candidate: unknown): string[] {
  const faults = faultsBy(givenParts, candidate);
  if (faults.length > 0) return faults;
  const lacking = faultsBy(completedParts, candidate);
  return lacking.includes('upcasters is missing.') ? ['The game must be made by defineGame.'] : lacking;
}

export function hasAllParts(candidate: unknown): candidate is Game {
  return partFaults(candidate).length === 0;
}

function faultsBy(parts: z.ZodType, candidate: unknown): string[] {
  const issues = parts.safeParse(candidate).error?.issues ?? [];
  return issues.map(({ path, message }) => `${path.map(String).join('.') || 'The game'} ${message}.`);
}
