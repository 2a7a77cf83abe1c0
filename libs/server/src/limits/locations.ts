import { visit, type DocumentNode, type GraphQLError, type SourceLocation } from 'graphql';

/**
 * Stored on the syntax node itself, since a WeakMap of all nodes would block the thread for 200 ms each time that it
 * grows.
 */
class Position implements SourceLocation {
  constructor(
    readonly line: number,
    readonly column: number,
  ) {}
}

/**
 * Replaces each node's source by its line and column. GraphQL would find the line of each error by scanning the query
 * from its start, which is slow for a long query with many errors.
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
