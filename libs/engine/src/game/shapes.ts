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
  /** What a titled schema was first said to be, whatever a field that uses it says since. */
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
  if (schema instanceof z.ZodString) return { ...described, kind: 'string' };
  if (schema instanceof z.ZodBoolean) return { ...described, kind: 'boolean' };
  if (schema instanceof z.ZodNumber) {
    if (!schema.format?.includes('int')) return { ...described, kind: 'float' };
    return { ...described, kind: meta?.wide === true ? 'safeInt' : 'int' };
  }
  if (schema instanceof z.ZodEnum) {
    const values = schema.options.map((value) => nameIn(path, value));
    return { ...described, kind: 'enum', values, meanings: meaningsOf(values, meta?.meanings ?? {}, path) };
  }
  if (schema instanceof z.ZodArray) return { ...described, kind: 'array', item: shapeOf(schema.element, `${path}[]`) };
  if (schema instanceof z.ZodObject) return { ...described, ...objectOf(schema, path) };
  if (schema instanceof z.ZodUnion) return { ...described, kind: 'union', members: membersOf(schema.options, path) };
  throw new ShapeError(
    `${path} is a ${schema._zod.def.type}; use objects, arrays, enums, scalars and unions of objects tagged by "type".`,
  );

  function wrapped(inner: z.core.$ZodType, flags: Partial<Described>): Shape {
    const shape = shapeOf(inner, path);
    return { ...shape, ...flags, description: meta?.description ?? shape.description };
  }
}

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
  return membersOf([schema], path);
}

function membersOf(schemas: readonly z.core.$ZodType[], path: string): ObjectShape[] {
  return schemas.flatMap((schema) => {
    const shape = shapeOf(schema, path);
    if (shape.kind === 'union') return shape.members;
    if (shape.kind === 'object' && shape.tag !== undefined) return [shape];
    throw new ShapeError(`${path} must be a union of objects, each with a literal "type".`);
  });
}

function objectOf(schema: z.ZodObject<z.core.$ZodShape>, path: string) {
  const { type, ...others } = schema.shape;
  const tag = type instanceof z.ZodLiteral ? nameIn(path, type.value) : undefined;
  const fields = Object.entries(tag === undefined ? schema.shape : others).map(([name, field]): [string, Shape] => [
    nameIn(path, name),
    shapeOf(field, [path, tag, name].filter(Boolean).join('.')),
  ]);
  return { kind: 'object' as const, tag, fields: Object.fromEntries(fields) };
}

function nameIn(path: string, value: unknown): string {
  if (typeof value === 'string' && NAME.test(value)) return value;
  throw new ShapeError(`${path} has the name ${JSON.stringify(value)}; use a letter, then letters, digits and "_".`);
}

export function containsUnion(shape: Shape): boolean {
  if (shape.kind === 'array') return containsUnion(shape.item);
  if (shape.kind === 'object') return Object.values(shape.fields).some(containsUnion);
  return shape.kind === 'union';
}
