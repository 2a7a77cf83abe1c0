import { BREAK, execute as interpret, getOperationAST, Kind, OperationTypeNode, visit } from 'graphql';
import type { DocumentNode, ExecutionArgs, ExecutionResult } from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';

/** Compiling takes as long as many runs, so it is kept for the operations that come again. */
export const RUNS_BEFORE_COMPILING = 3;

interface Program {
  runs: number;
  compiled?: CompiledQuery;
}

const programs = new LRUCache<DocumentNode, Map<string, Program>>({ max: 500 });

/** GraphQL's `execute` for documents that are valid and cached, which runs a frequent operation as compiled code. */
export function execute(args: ExecutionArgs): ExecutionResult | Promise<ExecutionResult> {
  const result = compiledFor(args)?.query(args.rootValue, args.contextValue, args.variableValues);
  // With no data nothing has run: a variable is bad, and the interpreter says so in the words that it always uses.
  return result && ('then' in result || 'data' in result) ? result : interpret(args);
}

function compiledFor({ schema, document, operationName }: ExecutionArgs): CompiledQuery | undefined {
  const byName = programs.get(document) ?? new Map<string, Program>();
  let program = byName.get(operationName ?? '');
  if (!program) {
    if (!getOperationAST(document, operationName)) return undefined;
    programs.set(document, byName.set(operationName ?? '', (program = { runs: 0 })));
  }
  if (program.runs++ === RUNS_BEFORE_COMPILING && compilesFaithfully(document)) {
    const compiled = compileQuery(schema, document, operationName ?? undefined);
    if (isCompiledQuery(compiled)) program.compiled = compiled;
  }
  return program.compiled;
}

/** graphql-jit goes on after a mutation has failed, has a `@skip` of its own, and writes aliases into plain objects. */
function compilesFaithfully(document: DocumentNode): boolean {
  let faithful = true;
  const refuse = () => ((faithful = false), BREAK);
  visit(document, {
    Directive: refuse,
    Field: ({ alias }) => (alias && alias.value in Object.prototype ? refuse() : undefined),
    OperationDefinition: ({ operation, selectionSet: { selections } }) =>
      operation === OperationTypeNode.MUTATION && (selections.length > 1 || selections[0]?.kind !== Kind.FIELD)
        ? refuse()
        : undefined,
  });
  return faithful;
}
