import { visit, type ASTNode, type DocumentNode, type GraphQLError, type SourceLocation } from 'graphql';

const locations = new WeakMap<ASTNode, SourceLocation>();

/**
 * GraphQL finds the line of each error by reading the query from its start, which a query of many lines and many errors
 * makes slow. So the nodes give up their source, and with it their tokens, and only their lines and columns are kept.
 */
export function detachSource(document: DocumentNode): void {
  visit(document, {
    enter(node) {
      if (node.loc) locations.set(node, { line: node.loc.startToken.line, column: node.loc.startToken.column });
      Object.assign(node, { loc: undefined });
    },
  });
}

export function locationsOf(error: GraphQLError): readonly SourceLocation[] | undefined {
  return error.locations ?? error.nodes?.flatMap((node) => locations.get(node) ?? []);
}
