import type { AccessRule, ApiRequest } from '@rollbook/api';
import { assertObjectType, assertUnionType, extendSchema, isObjectType, parse, type GraphQLSchema } from 'graphql';
import { described, type TypeWriter } from './type-writer';

export interface AddedField {
  readonly on: string;
  readonly name: string;
  readonly description: string | undefined;
  readonly args?: readonly string[];
  readonly type: string;
  readonly access: AccessRule;
  /** See `ConfirmsCaller`. */
  readonly confirmsCaller?: boolean;
  resolve(source: unknown, args: Record<string, unknown>, request: ApiRequest): unknown;
}

/** Adds generated types to a schema, with fields that lead to them. Whoever reaches such a type may read it whole. */
export function extended(schema: GraphQLSchema, types: TypeWriter, fields: readonly AddedField[]): GraphQLSchema {
  const extensions = fields.map(({ on, name, description, args = [], type }) => {
    const parameters = args.length > 0 ? `(${args.join('\n')})` : '';
    return `extend type ${on} { ${described(description)}${name}${parameters}: ${type} }`;
  });
  const result = extendSchema(schema, parse([types.sdl, ...extensions].join('\n'), { noLocation: true }));

  for (const name of types.definitions.keys()) {
    const type = result.getType(name);
    if (isObjectType(type)) type.extensions = { access: 'anyone' };
  }
  for (const [name, members] of types.unions) {
    assertUnionType(result.getType(name)).resolveType = ({ type }: { type: string }) => members.get(type);
  }
  for (const added of fields) {
    const field = assertObjectType(result.getType(added.on)).getFields()[added.name];
    if (!field) continue;
    field.extensions = { access: added.access, confirmsCaller: added.confirmsCaller };
    field.resolve = (source, args: Record<string, unknown>, request: ApiRequest) =>
      added.resolve(source, args, request);
  }
  return result;
}
