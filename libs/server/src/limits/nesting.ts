import { badInput } from '@rollbook/api';
import { LIMITS } from './limits';

const tooDeep = () => badInput(`A request can nest at most ${LIMITS.nesting} levels deep.`, 'TOO_DEEP');

/** Checked before anything that recurses over the value. */
export function demandShallow(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth >= LIMITS.nesting) throw tooDeep();
  for (const part of Object.values(value)) demandShallow(part, depth + 1);
}

/** The same for a query's brackets, before the parser recurses over them. Its own lexer skips strings and comments. */
export function demandShallowBrackets(kinds: Iterable<string>): void {
  let depth = 0;
  for (const kind of kinds) {
    if (kind === '}' || kind === ']') depth--;
    if ((kind === '{' || kind === '[') && ++depth > LIMITS.nesting) throw tooDeep();
  }
}
