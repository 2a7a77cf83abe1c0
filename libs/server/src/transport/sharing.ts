import { hash } from 'node:crypto';
import { isSameForEveryone, type ApiRequest } from '@rollbook/api';
import { Kind, TypeInfo, visit, visitWithTypeInfo, type DocumentNode, type GraphQLSchema } from 'graphql';
import type { Operation } from '../limits/documents';

/**
 * Subscribers with equal keys share the answer to a `Shared` value. The rule is that a subscriber may share if it has no
 * token, or selects only fields that are the same for everyone. For any other the key is null.
 */
export function sharingKeyOf(schema: GraphQLSchema, operation: Operation, { isStranger }: ApiRequest): string | null {
  const { document, payload } = operation;
  if (!isStranger && !selectsSameForEveryone(schema, document)) return null;
  // In a list, so that a variable that is left out differs from a null.
  const given = variablesBelowRoot(document).map((name) =>
    [payload.variables?.[name]].filter((it) => it !== undefined),
  );
  return hash('sha256', JSON.stringify([payload.query, payload.operationName, given]), 'base64');
}

function selectsSameForEveryone(schema: GraphQLSchema, document: DocumentNode): boolean {
  const types = new TypeInfo(schema);
  let same = true;
  visit(
    document,
    visitWithTypeInfo(types, {
      Field({ name }) {
        const isRoot = types.getParentType() === schema.getSubscriptionType();
        same &&= isRoot || name.value === '__typename' || isSameForEveryone(types.getFieldDef());
      },
    }),
  );
  return same;
}

/** The root field's own arguments, such as a cursor, only choose the values. */
function variablesBelowRoot(document: DocumentNode): string[] {
  const names = new Set<string>();
  const rootArguments = new Set(
    document.definitions
      .flatMap((definition) =>
        definition.kind === Kind.OPERATION_DEFINITION ? definition.selectionSet.selections : [],
      )
      .flatMap((selection) => (selection.kind === Kind.FIELD ? (selection.arguments ?? []) : [])),
  );
  visit(document, {
    VariableDefinition: () => false,
    Argument: (argument) => (rootArguments.has(argument) ? false : undefined),
    Variable: ({ name }) => void names.add(name.value),
  });
  return [...names];
}
