import { badInput } from '@rollbook/api';
import { Lexer, Source, TokenKind } from 'graphql';
import { LIMITS } from './limits';

const tooDeep = () => badInput(`A request can nest at most ${LIMITS.nesting} levels deep.`, 'TOO_DEEP');

/** Checked before anything that recurses over the value. */
export function demandShallow(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth >= LIMITS.nesting) throw tooDeep();
  for (const part of Object.values(value)) demandShallow(part, depth + 1);
}

/** The same for a query's brackets, as far as the parser will read. It recurses over them, and graphql-armor checks later. */
export function demandShallowBrackets(query: string): void {
  const lexer = new Lexer(new Source(query));
  for (let depth = 0, tokens = 0; tokens < LIMITS.tokens && lexer.advance().kind !== TokenKind.EOF; tokens++) {
    const { kind } = lexer.token;
    if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) depth--;
    if ((kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) && ++depth > LIMITS.nesting) throw tooDeep();
  }
}
