import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import { getOperationAST, Kind, parse, print, type DocumentNode, type OperationDefinitionNode } from 'graphql';
import { RollbookError } from './error';

/** One operation: a plain string, or what GraphQL Code Generator makes, as a string or as a syntax tree. */
export interface Document<Result, Variables> extends DocumentTypeDecoration<Result, Variables> {
  toString(): string;
}

/** The result and the variables of a document that carries no types. */
export type Untyped = Record<string, unknown>;

export interface Operation {
  readonly text: string;
  readonly tree: DocumentNode;
  readonly definition: OperationDefinitionNode;
}

export function readOperation(document: { toString(): string }): Operation {
  const text = isTree(document) ? print(document) : document.toString();
  const tree = parsed(text);
  const definition = getOperationAST(tree);
  if (!definition) throw new RollbookError('BAD_USER_INPUT', 'A document must hold exactly one operation.');
  return { text, tree, definition };
}

export function declares({ definition }: Operation, name: string): boolean {
  return definition.variableDefinitions?.some(({ variable }) => variable.name.value === name) ?? false;
}

function isTree(document: unknown): document is DocumentNode {
  return typeof document === 'object' && document !== null && 'kind' in document && document.kind === Kind.DOCUMENT;
}

function parsed(text: string): DocumentNode {
  try {
    return parse(text, { noLocation: true });
  } catch (cause) {
    throw new RollbookError('BAD_USER_INPUT', cause instanceof Error ? cause.message : String(cause), { cause });
  }
}
