import { z } from 'zod';

/** A whole number that may not fit in 32 bits, such as a purse of coins. */
export const safeInt = z.int().meta({ wide: true });

/** A value whose form depends on the game. */
export const anyJson = z.unknown().meta({ json: true });

interface Described {
  /** From `.meta({ title })`: the name of the type, which GraphQL prefixes with the game's. */
  readonly title: string | undefined;
  /** From `.meta({ unprefixed: true })`: the title is the whole name. */
  readonly unprefixed: boolean;
  readonly description: string | undefined;
  /** The description of a titled schema itself, which a field that uses it may have overridden with its own. */
  readonly typeDescription: string | undefined;
  readonly nullable: boolean;
  /** May be left out. */
  readonly optional: boolean;
}

export type ScalarKind = 'string' | 'boolean' | 'int' | 'safeInt' | 'float' | 'json';
export type ObjectShape = Described & { kind: 'object'; tag: string | undefined; fields: Record<string, Shape> };

/** A schema as the small set of forms that TypeScript, JSON and GraphQL all share. */
export type Shape =
  | ObjectShape
  | (Described &
      (
        | { kind: ScalarKind }
        | { kind: 'enum'; values: string[]; meanings: ReadonlyMap<string, string> }
        | { kind: 'array'; item: Shape }
        | { kind: 'union'; members: ObjectShape[] }
      ));

export class ShapeError extends Error {}

const NAME = /^[A-Za-z][A-Za-z0-9_]*$/;
export const NAMING = 'A name is a letter, then letters, digits and "_".';
const MAX_DEPTH = 16;

/** Reads a zod schema, and throws a ShapeError that names the path of a form that is not allowed. */
export function shapeOf(schema: z.core.$ZodType, path: string): Shape {
  if (path.split('.').length > MAX_DEPTH) throw new ShapeError(`${path} is nested too deeply.`);
  const meta = z.globalRegistry.get(schema);
  if (schema instanceof z.ZodNullable) return wrapped(schema.unwrap(), { nullable: true });
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return wrapped(schema.unwrap(), { optional: true });
  }
  if (schema instanceof z.ZodReadonly) return wrapped(schema.unwrap(), {});

  const described = {
    title: meta?.title,
    unprefixed: meta?.unprefixed === true,
    description: meta?.description,
    typeDescription: meta?.title === undefined ? undefined : firstDescription(schema, meta.title),
    nullable: false,
    optional: false,
  };
  if (meta?.json === true) return { ...described, kind: 'json' };
  if (schema instanceof z.core.$ZodString || schema instanceof z.ZodTemplateLiteral)
    return { ...described, kind: 'string' };
  if (schema instanceof z.ZodBoolean) return { ...described, kind: 'boolean' };
  if (schema instanceof z.ZodNumber) {
    if (!schema.format?.includes('int')) return { ...described, kind: 'float' };
    return { ...described, kind: meta?.wide === true ? 'safeInt' : 'int' };
  }
  if (schema._zod.values) return { ...described, ...constantsOf([...schema._zod.values], meta?.meanings ?? {}, path) };
  if (schema instanceof z.ZodArray) return { ...described, kind: 'array', item: shapeOf(schema.element, `${path}[]`) };
  if (schema instanceof z.ZodObject) return { ...described, ...objectOf(schema, path) };
  if (schema instanceof z.ZodUnion) return { ...described, ...unionOf(schema.options, path, described.description) };

  const parts = jsonPartsOf(schema);
  if (!parts) throw new ShapeError(`${path} is a ${schema._zod.def.type}, which JSON cannot hold as it is.`);
  for (const part of parts) shapeOf(part, `${path}[]`);
  return { ...described, kind: 'json', nullable: z.safeParse(schema, null).success };

  function wrapped(inner: z.core.$ZodType, flags: Partial<Described>): Shape {
    const shape = shapeOf(inner, path);
    return { ...shape, ...flags, description: meta?.description ?? shape.description };
  }
}

/** The schemas inside one that is carried as JSON, since GraphQL has no type for it. */
function jsonPartsOf(schema: z.core.$ZodType): readonly z.core.$ZodType[] | null {
  if (schema instanceof z.ZodRecord) return [schema.valueType];
  if (schema instanceof z.ZodTuple) return [...schema.def.items, ...(schema.def.rest ? [schema.def.rest] : [])];
  if (schema instanceof z.ZodIntersection) return [schema.def.left, schema.def.right];
  return schema instanceof z.ZodLazy || schema instanceof z.ZodUnknown || schema instanceof z.ZodAny ? [] : null;
}

/** An enum, a literal, or a union of those. */
function constantsOf(all: readonly unknown[], meanings: unknown, path: string) {
  const values = all.filter((value) => value != null);
  const flags = { nullable: all.includes(null), optional: all.includes(undefined) };
  if (values.some((value) => typeof value === 'bigint'))
    throw new ShapeError(`${path} has a bigint, which JSON cannot hold.`);
  if (values.length === 0) return { ...flags, kind: 'json' as const };
  if (values.every((value) => typeof value === 'boolean')) return { ...flags, kind: 'boolean' as const };
  if (values.every((value) => typeof value === 'number')) {
    return { ...flags, kind: values.every((value) => (value | 0) === value) ? ('int' as const) : ('float' as const) };
  }
  if (!values.every(isEnumValue)) return { ...flags, kind: 'json' as const };
  return { ...flags, kind: 'enum' as const, values, meanings: meaningsOf(values, meanings, path) };
}

function isEnumValue(value: unknown): value is string {
  return typeof value === 'string' && NAME.test(value) && !['true', 'false', 'null'].includes(value);
}

/** GraphQL has only unions of objects, and they need a tag to be told apart. */
function unionOf(options: readonly z.core.$ZodType[], path: string, description: string | undefined) {
  const shapes = options.filter((option) => !(option instanceof z.ZodNull)).map((option) => shapeOf(option, path));
  const nullable = shapes.length < options.length || shapes.some((shape) => shape.nullable);
  const members = shapes.flatMap((shape) => (shape.kind === 'union' ? shape.members : shape));
  if (members.every(isTagged)) return { kind: 'union' as const, members, nullable };
  const [only] = shapes;
  if (only && shapes.length === 1) return { ...only, nullable, description: description ?? only.description };
  return { kind: 'json' as const, nullable };
}

const isTagged = (shape: Shape): shape is ObjectShape => shape.kind === 'object' && shape.tag !== undefined;

/** `.describe()` makes a copy, which knows its parent. */
function firstDescription(schema: z.core.$ZodType | undefined, title: string): string | undefined {
  const meta = schema && z.globalRegistry.get(schema);
  return meta?.title === title ? (firstDescription(schema?._zod.parent, title) ?? meta.description) : undefined;
}

/** From `.meta({ meanings })`: a description for each value that needs one. */
function meaningsOf(values: readonly string[], given: unknown, path: string): Map<string, string> {
  const { data } = z.record(z.string(), z.string()).safeParse(given);
  if (!data) throw new ShapeError(`${path} must give its meanings as an object with a sentence for each value.`);
  const stray = Object.keys(data).find((value) => !values.includes(value));
  if (stray !== undefined)
    throw new ShapeError(`${path} has a meaning for ${JSON.stringify(stray)}, but no such value.`);
  return new Map(Object.entries(data));
}

/** The objects of a tagged union. A single tagged object counts as a union of one. */
export function taggedShapes(schema: z.core.$ZodType, path: string): ObjectShape[] {
  const shape = shapeOf(schema, path);
  if (shape.kind === 'union') return shape.members;
  if (isTagged(shape)) return [shape];
  throw new ShapeError(`${path} must be a union of objects, each with a literal "type". ${NAMING}`);
}

function objectOf(schema: z.ZodObject<z.core.$ZodShape>, path: string) {
  const { type, ...others } = schema.shape;
  const [only, second] = type instanceof z.ZodLiteral ? type.values : [];
  const tag = typeof only === 'string' && second === undefined && NAME.test(only) ? only : undefined;
  const fields = Object.entries(tag === undefined ? schema.shape : others).map(([name, field]): [string, Shape] => [
    name,
    shapeOf(field, [path, tag, name].filter(Boolean).join('.')),
  ]);
  if (!fields.every(([name]) => NAME.test(name))) return { kind: 'json' as const };
  return { kind: 'object' as const, tag, fields: Object.fromEntries(fields) };
}
