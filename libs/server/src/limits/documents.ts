import { badInput, confirmsCaller } from '@rollbook/api';
import { BREAK, GraphQLError, Kind, Lexer, parse, Source, TokenKind, validate, visit } from 'graphql';
import type { DocumentNode, GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import { measure, tooManySelections, type Cost } from './cost';
import { LIMITS } from './limits';
import { demandShallow, demandShallowBrackets } from './nesting';

interface Valid {
  readonly document: DocumentNode;
  readonly costs: readonly Cost[];
  /** Whether all that it can run confirms its caller as it commits. */
  readonly confirmsCaller: boolean;
}

export type Admitted = Valid | { readonly errors: readonly GraphQLError[] };

/** The one gate for both transports: it parses and validates a query once, and holds each request to the limits. */
export class Documents {
  readonly #known = new LRUCache<string, Valid>({
    maxSize: 2_000_000,
    sizeCalculation: (_, query) => query.length + 1,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  /** Throws an ApiError past a limit, and returns GraphQL's own errors for a query that is not valid. */
  admit(query: string, variables: Readonly<Record<string, unknown>> | null | undefined): Admitted {
    demandShallow(variables);
    const known = this.#known.get(query) ?? this.#read(query);
    if ('errors' in known) return known;

    const cost = Math.max(...known.costs.map((costOf) => costOf(variables ?? {})));
    if (cost <= LIMITS.cost) return known;
    throw badInput(`This query costs ${cost}, and the limit is ${LIMITS.cost}. Ask for smaller pages.`, 'TOO_COSTLY');
  }

  #read(query: string): Admitted {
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
    if (errors.length > 0) return { errors };
    const valid = { document, costs, confirmsCaller: this.#confirmsCaller(document) };
    this.#known.set(query, valid);
    return valid;
  }

  #confirmsCaller({ definitions }: DocumentNode): boolean {
    return definitions.every((definition) => {
      if (definition.kind !== Kind.OPERATION_DEFINITION) return true;
      const fields = this.schema.getRootType(definition.operation)?.getFields();
      return definition.selectionSet.selections.every(
        (selection) => selection.kind === Kind.FIELD && confirmsCaller(fields?.[selection.name.value]),
      );
    });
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
