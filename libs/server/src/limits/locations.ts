import { visit, type DocumentNode, type GraphQLError, type SourceLocation } from 'graphql';

/** It is kept on its node. A WeakMap of all nodes would stop the thread for 200 ms each time that it grows. */
class Position implements SourceLocation {
  constructor(
    readonly line: number,
    readonly column: number,
  ) {}
}

/**
 * GraphQL finds the line of each error by reading the query from its start, which a query of many lines and many errors
 * makes slow. So the nodes give up their source, and with it their tokens, and only their lines and columns are kept.
 */
export function detachSource(document: DocumentNode): void {
  visit(document, {
    enter(node) {
      const start = node.loc?.startToken;
      Object.assign(node, { loc: undefined, position: start && new Position(start.line, start.column) });
    },
  });
}

export function locationsOf(error: GraphQLError): readonly SourceLocation[] | undefined {
  return (
    error.locations ??
    error.nodes?.flatMap((node) => ('position' in node && node.position instanceof Position ? node.position : []))
  );
}
