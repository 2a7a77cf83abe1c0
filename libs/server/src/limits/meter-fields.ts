import { ApiRequest } from '@rollbook/api';
import { defaultFieldResolver, getNamedType, isLeafType, isObjectType } from 'graphql';
import { SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef } from 'graphql';
import type { GraphQLField, GraphQLFieldResolver, GraphQLSchema } from 'graphql';
import { Meter, type FieldTraits } from './meter';

type Resolve = GraphQLFieldResolver<unknown, unknown>;

declare module 'graphql' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the declaration that this extends has them
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> {
    /** All schemas of a process share the fields of introspection, which must not be wrapped once for each. */
    unmetered?: Resolve;
  }
}

/** Puts every field of the finished schema behind its request's meter, so that none can be forgotten. */
export function meterFields(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields())) meterField(field, type === schema.getMutationType());
  }
  for (const field of [SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef]) meterField(field, false);
}

function meterField(field: GraphQLField<unknown, unknown>, isCommand: boolean): void {
  const traits = { isLeaf: isLeafType(getNamedType(field.type)), hasArguments: field.args.length > 0, isCommand };
  const unmetered = field.extensions.unmetered ?? field.resolve ?? defaultFieldResolver;
  field.extensions = { ...field.extensions, unmetered };
  field.resolve = metered({ ...traits, slots: 0 }, unmetered);
  field.subscribe &&= metered({ ...traits, isLeaf: false, slots: 0 }, field.subscribe);
}

function metered(traits: FieldTraits, resolve: Resolve): Resolve {
  return (source, args, request, info) =>
    request instanceof ApiRequest && request.pace instanceof Meter
      ? request.pace.resolve(traits, info, () => resolve(source, args, request, info))
      : resolve(source, args, request, info);
}
