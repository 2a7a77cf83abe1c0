import { badInput } from '@rollbook/api';
import { BREAK, GraphQLError, Kind, Lexer, parse, Source, TokenKind, validate, visit } from 'graphql';
import type { DocumentNode, GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import { measure, tooManySelections, type Cost } from './cost';
import { LIMITS } from './limits';
import { demandShallow, demandShallowBrackets } from './nesting';

export type Admitted = { readonly document: DocumentNode } | { readonly errors: readonly GraphQLError[] };

/** The one gate for both transports: it parses and validates a query once, and holds each request to the limits. */
export class Documents {
  readonly #known = new LRUCache<string, { document: DocumentNode; costs: Cost[] }>({
    maxSize: 2_000_000,
    sizeCalculation: (_, query) => query.length + 1,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  /** Throws an ApiError past a limit, and returns GraphQL's own errors for a query that is not valid. */
  admit(query: string, variables: Readonly<Record<string, unknown>> | null | undefined): Admitted {
    demandShallow(variables);
    const known = this.#known.get(query) ?? this.#read(query);
    if ('errors' in known) return known;
    this.#known.set(query, known);

    const cost = Math.max(...known.costs.map((costOf) => costOf(variables ?? {})));
    if (cost <= LIMITS.cost) return known;
    throw badInput(`This query costs ${cost}, and the limit is ${LIMITS.cost}. Ask for smaller pages.`, 'TOO_COSTLY');
  }

  #read(query: string) {
    let document: DocumentNode;
    try {
      demandShallowBrackets(tokenKindsOf(query));
      document = parse(query);
    } catch (error) {
      if (error instanceof GraphQLError) return { errors: [error] };
      throw error;
    }
    demandFewFields(document);
    const tally = { selections: 0 };
    const costs = document.definitions.flatMap((definition) =>
      definition.kind === Kind.OPERATION_DEFINITION ? measure(this.schema, document, definition, tally) : [],
    );
    const errors = validate(this.schema, document, undefined, { maxErrors: 10 });
    return errors.length > 0 ? { errors } : { document, costs };
  }
}

function* tokenKindsOf(query: string): Generator<string> {
  const lexer = new Lexer(new Source(query));
  for (let count = 0; lexer.advance().kind !== TokenKind.EOF; count++) {
    if (count >= LIMITS.tokens) throw badInput(`A query can have at most ${LIMITS.tokens} tokens.`, 'TOO_MANY_TOKENS');
    yield lexer.token.kind;
  }
}

/** A fragment that no operation uses is validated all the same. */
function demandFewFields(document: DocumentNode): void {
  let selections = 0;
  visit(document, {
    SelectionSet: (set) => ((selections += set.selections.length) > LIMITS.selections ? BREAK : undefined),
  });
  if (selections > LIMITS.selections) throw tooManySelections();
}
