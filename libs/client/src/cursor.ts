import { Kind, parse, print, valueFromASTUntyped, visit, type FieldNode } from 'graphql';
import type { Operation, Untyped } from './document';

/** Where a subscription has got to. Its query and variables ask for what comes next. */
export interface Cursor<Result> {
  readonly query: string;
  readonly variables: Untyped;
  /** Runs before each attempt. */
  settle?(): Promise<void>;
  advance(data: Result): void;
}

/** For any subscription whose variables can say where to go on from. */
export function variableCursor<Result>(
  { text }: Operation,
  first: object,
  resume?: (data: Result) => object | undefined,
): Cursor<Result> {
  const variables: Untyped = { ...first };
  return { query: text, variables, advance: (data) => void Object.assign(variables, resume?.(data)) };
}

const VERSION = 'rollbookCursor';

/**
 * For `matchUpdated`, or null for any other subscription. It adds the match's version to what the document selects, so
 * that every such document resumes. Without `after` it first fixes the version, so that a connection lost before the
 * first update loses nothing either.
 */
export function matchCursor<Result>(
  operation: Operation,
  given: object,
  versionOf: (id: unknown) => Promise<number | undefined>,
): Cursor<Result> | null {
  const [field] = operation.definition.selectionSet.selections;
  if (field?.kind !== Kind.FIELD || field.name.value !== 'matchUpdated') return null;
  const variables: Untyped = { ...given };
  const values = { ...defaultsOf(operation), ...variables };
  const argument = (name: string) => {
    const node = field.arguments?.find((each) => each.name.value === name);
    return node && valueFromASTUntyped(node.value, values);
  };
  let after = argument('after');

  return {
    get query() {
      return resuming(operation, field, after);
    },
    variables,
    async settle() {
      after ??= await versionOf(argument('id'));
    },
    advance(data) {
      const update = partOf(data, (field.alias ?? field.name).value);
      after = partOf(partOf(update, VERSION), 'version') ?? after;
      if (typeof update === 'object' && update !== null) Reflect.deleteProperty(update, VERSION);
    },
  };
}

function resuming({ tree }: Operation, field: FieldNode, after: unknown): string {
  const added = fieldIn(`{ matchUpdated(after: ${JSON.stringify(after ?? null)}) { ${VERSION}: match { version } } }`);
  const resumed = {
    ...field,
    arguments: [...(field.arguments ?? []).filter(({ name }) => name.value !== 'after'), ...(added?.arguments ?? [])],
    selectionSet: {
      kind: Kind.SELECTION_SET,
      selections: [...(field.selectionSet?.selections ?? []), ...(added?.selectionSet?.selections ?? [])],
    },
  };
  const rewritten = visit(tree, { Field: { leave: (node) => (node === field ? resumed : undefined) } });

  // GraphQL refuses a variable that is declared and not used, as the one for `after` now may be.
  const used = new Set<string>();
  visit(rewritten, { VariableDefinition: () => false, Variable: ({ name }) => void used.add(name.value) });
  return print(visit(rewritten, { VariableDefinition: (node) => (used.has(node.variable.name.value) ? node : null) }));
}

function fieldIn(query: string): FieldNode | undefined {
  const [definition] = parse(query, { noLocation: true }).definitions;
  const field = definition?.kind === Kind.OPERATION_DEFINITION ? definition.selectionSet.selections[0] : undefined;
  return field?.kind === Kind.FIELD ? field : undefined;
}

function defaultsOf({ definition }: Operation): Untyped {
  return Object.fromEntries(
    (definition.variableDefinitions ?? []).map(({ variable, defaultValue }) => [
      variable.name.value,
      defaultValue && valueFromASTUntyped(defaultValue),
    ]),
  );
}

function partOf(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}
