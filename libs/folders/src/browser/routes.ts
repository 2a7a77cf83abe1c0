import { readFile } from 'node:fs/promises';
import { decodeText } from '@rollbook/text';
import type { Expression, ModuleItem } from '@swc/core';
import { FolderError } from '../folder-error';

const ROUTE = /^\/(play|admin)(\/[a-z0-9][a-z0-9-]*)+\/$/;
const NOT_LITERAL = "Write its routes out, as in `export const routes = { '/play/my-game/': Page }`.";

/**
 * The keys of `routes` in a pages.tsx. The server must know them and cannot run a browser's code, so they are read from
 * the source.
 */
export async function routesIn(file: string, exported: readonly string[]): Promise<string[]> {
  if (!exported.includes('routes')) return [];
  const { parse } = await import('@swc/core');
  const source = decodeText(await readFile(file));
  const { body } = await parse(source, { syntax: 'typescript', tsx: !/\.m?ts$/.test(file) });
  const [routes] = body.flatMap(routesDeclaredBy);
  if (routes?.type !== 'ObjectExpression') throw new FolderError(file, NOT_LITERAL);
  return routes.properties.map((property) => {
    if (!('key' in property) || property.key.type !== 'StringLiteral') throw new FolderError(file, NOT_LITERAL);
    const { value } = property.key;
    if (ROUTE.test(value)) return value;
    throw new FolderError(
      file,
      `"${value}" is no route. One begins with /play/ or /admin/, has lower-case letters, digits and hyphens, and ends with /.`,
    );
  });
}

function routesDeclaredBy(item: ModuleItem): Expression[] {
  if (item.type !== 'ExportDeclaration' || item.declaration.type !== 'VariableDeclaration') return [];
  return item.declaration.declarations.flatMap(({ id, init }) =>
    id.type === 'Identifier' && id.value === 'routes' && init ? withoutTypes(init) : [],
  );
}

function withoutTypes(expression: Expression): Expression {
  const typed = expression.type === 'TsSatisfiesExpression' || expression.type === 'TsConstAssertion';
  return typed ? withoutTypes(expression.expression) : expression;
}
