import { confirmsCaller } from '@rollbook/api';
import { getOperationAST, GraphQLError, isNonNullType, Kind, specifiedRules, validate } from 'graphql';
import type { DocumentNode, GraphQLSchema, OperationDefinitionNode, OperationTypeNode } from 'graphql';
import type { ValidationRule, VariableDefinitionNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { DEPTH_AND_ALIAS_RULES, parseWithinTokenLimit } from './armor';
import { detachSource } from './locations';
import { demandShallowBrackets } from './nesting';
import { measure, type Widths } from './shape';

/** An operation as a client sends it. */
export interface Payload {
  readonly query: string;
  readonly operationName?: string | null;
  readonly variables?: Readonly<Record<string, unknown>> | null;
}

/** One that is valid, and within the limits that can be checked before it runs. */
export interface Operation {
  readonly payload: Payload;
  readonly document: DocumentNode;
  readonly type: OperationTypeNode;
  readonly widths: Widths;
  /** Whether all that it runs confirms its caller as it commits. */
  readonly confirmsCaller: boolean;
}

export interface Invalid {
  readonly errors: readonly GraphQLError[];
}

interface Valid {
  readonly document: DocumentNode;
  readonly widths: Widths;
  /** By operation: the variables whose type allows null, though a place where they are used does not. */
  readonly neverNull: ReadonlyMap<OperationDefinitionNode, readonly VariableDefinitionNode[]>;
}

/** A parsed query takes up to a hundred times the memory of its text. */
const CACHED_CHARACTERS = 500_000;

/** Parses and validates a query once for both transports. */
export class Documents {
  readonly #known = new LRUCache<string, Valid>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_, query) => query.length + 1,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  /** Throws an ApiError past a limit, and returns GraphQL's own errors for an operation that is not valid. */
  read(payload: Payload): Operation | Invalid {
    const known = this.#known.get(payload.query) ?? this.#parse(payload.query);
    if ('errors' in known) return known;
    const { document, widths, neverNull } = known;
    const operation = getOperationAST(document, payload.operationName);
    if (!operation) return { errors: [noSuchOperation(payload)] };
    const nulled = neverNull.get(operation)?.find((variable) => isNull(variable, payload));
    if (nulled) return { errors: [mustNotBeNull(nulled)] };
    return { payload, document, widths, type: operation.operation, confirmsCaller: this.#confirmsCaller(operation) };
  }

  #parse(query: string): Valid | Invalid {
    let document: DocumentNode;
    try {
      demandShallowBrackets(query);
      document = parseWithinTokenLimit(query);
    } catch (error) {
      if (error instanceof GraphQLError) return { errors: [error] };
      throw error;
    }
    const widths = measure(document);
    detachSource(document);
    const neverNull = new Map<OperationDefinitionNode, VariableDefinitionNode[]>();
    const rules = [...DEPTH_AND_ALIAS_RULES, ...specifiedRules, findNeverNull(neverNull)];
    const errors = validate(this.schema, document, rules, { maxErrors: 10 });
    if (errors.length > 0) return { errors };
    const valid = { document, widths, neverNull };
    this.#known.set(query, valid);
    return valid;
  }

  #confirmsCaller({ operation, selectionSet }: OperationDefinitionNode): boolean {
    const fields = this.schema.getRootType(operation)?.getFields();
    return selectionSet.selections.every(
      (selection) => selection.kind === Kind.FIELD && confirmsCaller(fields?.[selection.name.value]),
    );
  }
}

/**
 * Finds nullable variables in non-null places. GraphQL would raise an error for such a null at every field, unmetered.
 */
function findNeverNull(found: Map<OperationDefinitionNode, VariableDefinitionNode[]>): ValidationRule {
  return (context) => ({
    OperationDefinition(operation) {
      const usages = context.getRecursiveVariableUsages(operation).filter(({ type }) => isNonNullType(type));
      const names = new Set(usages.map(({ node }) => node.name.value));
      const variables = operation.variableDefinitions ?? [];
      found.set(
        operation,
        variables.filter(({ variable, type }) => type.kind !== Kind.NON_NULL_TYPE && names.has(variable.name.value)),
      );
    },
  });
}

function isNull({ variable, defaultValue }: VariableDefinitionNode, { variables }: Payload): boolean {
  const given = variables?.[variable.name.value];
  return given === undefined ? defaultValue?.kind === Kind.NULL : given === null;
}

function mustNotBeNull(definition: VariableDefinitionNode): GraphQLError {
  const message = `Variable "$${definition.variable.name.value}" must not be null where it is used.`;
  return new GraphQLError(message, { nodes: definition });
}

function noSuchOperation({ operationName }: Payload): GraphQLError {
  return new GraphQLError(
    operationName == null
      ? 'This query holds several operations. Name one in operationName.'
      : `Unknown operation named "${operationName}".`,
  );
}
