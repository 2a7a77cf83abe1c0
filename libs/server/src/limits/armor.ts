import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import { MaxTokensParserWLexer } from '@escape.tech/graphql-armor-max-tokens';
import { badInput } from '@rollbook/api';
import type { DocumentNode, ValidationRule } from 'graphql';
import { LIMITS } from './limits';

/** graphql-armor's options for a limit that throws our own error. */
function limit(n: number, what: string, reason: string) {
  function refuse(): never {
    throw badInput(`A query can have at most ${n} ${what}.`, reason);
  }
  return { n, onReject: [refuse] };
}

export function parseWithinTokenLimit(query: string): DocumentNode {
  return new MaxTokensParserWLexer(query, limit(LIMITS.tokens, 'tokens', 'TOO_MANY_TOKENS')).parseDocument();
}

/** Introspection and `__typename` count like any other field. */
export const DEPTH_AND_ALIAS_RULES: readonly ValidationRule[] = [
  maxDepthRule({
    ...limit(LIMITS.depth, 'levels of fields', 'TOO_DEEP'),
    flattenFragments: true,
    ignoreIntrospection: false,
  }),
  maxAliasesRule({ ...limit(LIMITS.aliases, 'aliases', 'TOO_MANY_ALIASES'), allowList: [] }),
];
