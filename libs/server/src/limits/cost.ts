import { badInput } from '@rollbook/api';
import {
  getNamedType,
  getNullableType,
  isCompositeType,
  isListType,
  isObjectType,
  Kind,
  valueFromASTUntyped,
} from 'graphql';
import type {
  DocumentNode,
  FieldNode,
  GraphQLNamedType,
  GraphQLSchema,
  OperationDefinitionNode,
  SelectionSetNode,
} from 'graphql';
import { LIMITS } from './limits';

/** What a field costs beyond 1, for those that fold or read a whole match. */
const DEAR_FIELDS = new Map([
  ['Match.at', 200],
  ['Match.record', 10_000],
  ['Match.suggestedAction', 100],
]);
/** How many items a paged field gives without `first`. */
const PAGE_SIZES = new Map([['Match.events', 2000]]);
const PAGE_SIZE = 20;
/** A guess at a list of objects that is not paged, such as seats. */
const LIST_SIZE = 3;

type Variables = Readonly<Record<string, unknown>>;

/** The cost of an operation, which depends on its variables through `first`. */
export type Cost = (variables: Variables) => number;

/**
 * Throws for an operation with too many selections, aliases or levels. It runs before validation, whose work grows
 * with the square of the selections, so it takes unknown fields and fragments in its stride.
 */
export function measure(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  tally: { selections: number },
): Cost {
  const fragments = new Map(
    document.definitions.flatMap((definition) =>
      definition.kind === Kind.FRAGMENT_DEFINITION ? [[definition.name.value, definition]] : [],
    ),
  );
  const defaults = new Map(
    operation.variableDefinitions?.map(({ variable, defaultValue }) => [variable.name.value, defaultValue]),
  );
  let aliases = 0;

  function costOfAll(
    set: SelectionSetNode | undefined,
    type: GraphQLNamedType | null | undefined,
    depth: number,
  ): Cost {
    if (depth > LIMITS.depth && set) throw badInput(`A query can be at most ${LIMITS.depth} fields deep.`, 'TOO_DEEP');
    const costs = (set?.selections ?? []).map((selection) => {
      if (++tally.selections > LIMITS.selections) throw tooManySelections();
      if (selection.kind === Kind.FIELD) return costOfField(selection, type, depth);
      const fragment = selection.kind === Kind.FRAGMENT_SPREAD ? fragments.get(selection.name.value) : selection;
      const condition = fragment?.typeCondition;
      return costOfAll(fragment?.selectionSet, condition ? schema.getType(condition.name.value) : type, depth);
    });
    return (variables) => costs.reduce((total, cost) => total + cost(variables), 0);
  }

  function costOfField(node: FieldNode, parent: GraphQLNamedType | null | undefined, depth: number): Cost {
    if (node.alias && ++aliases > LIMITS.aliases)
      throw badInput(`A query can have at most ${LIMITS.aliases} aliases.`, 'TOO_MANY_ALIASES');
    const field = isObjectType(parent) ? parent.getFields()[node.name.value] : undefined;
    const name = `${parent?.name ?? ''}.${node.name.value}`;
    const type = getNamedType(field?.type);
    const inner = costOfAll(node.selectionSet, type, depth + 1);
    const own = 1 + (DEAR_FIELDS.get(name) ?? 0);

    if (!field?.args.some((argument) => argument.name === 'first')) {
      const isList = isListType(getNullableType(field?.type)) && isCompositeType(type) && node.name.value !== 'nodes';
      return (variables) => own + (isList ? LIST_SIZE : 1) * inner(variables);
    }
    const first = node.arguments?.find((argument) => argument.name.value === 'first')?.value;
    const fallback = first?.kind === Kind.VARIABLE ? defaults.get(first.name.value) : undefined;
    return (variables) => {
      const given = first && valueFromASTUntyped(first, variables);
      const size = given === undefined && fallback ? valueFromASTUntyped(fallback) : given;
      return (
        own + (typeof size === 'number' ? Math.max(size, 1) : (PAGE_SIZES.get(name) ?? PAGE_SIZE)) * inner(variables)
      );
    };
  }

  return costOfAll(operation.selectionSet, schema.getRootType(operation.operation), 1);
}

export function tooManySelections() {
  return badInput(`A query can have at most ${LIMITS.selections} fields and fragments.`, 'TOO_MANY_SELECTIONS');
}
