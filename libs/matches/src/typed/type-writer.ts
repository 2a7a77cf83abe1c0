import { ShapeError, type ObjectShape, type ScalarKind, type Shape } from 'rollbook/engine';
import { isEnumType, type GraphQLSchema } from 'graphql';

const SCALARS: Record<ScalarKind, string> = {
  string: 'String',
  boolean: 'Boolean',
  int: 'Int',
  safeInt: 'SafeInt',
  float: 'Float',
  json: 'JSON',
};

export type Direction = 'input' | 'output';

export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** A description, ready to stand before a definition. */
export function described(description: string | undefined): string {
  return description === undefined ? '' : `${JSON.stringify(description)} `;
}

/** GraphQL has no empty object, and no union in an argument. */
function lacksType(shape: Shape, direction: Direction): boolean {
  if (shape.kind === 'union') return direction === 'input';
  return shape.kind === 'object' && shape.tag === undefined && Object.keys(shape.fields).length === 0;
}

/** Writes the GraphQL types of one game's shapes, each name once. */
export class TypeWriter {
  /** By name: the definition, without its description. */
  readonly definitions = new Map<string, { description: string | undefined; text: string }>();
  /** By union: the member type of each tag. */
  readonly unions = new Map<string, Map<string, string>>();

  constructor(
    private readonly prefix: string,
    private readonly schema: GraphQLSchema,
  ) {}

  /** The type of a field or argument. `fallback` names a shape that has no title. */
  reference(shape: Shape, fallback: string, direction: Direction): string {
    const required = shape.nullable || shape.optional ? '' : '!';
    if (lacksType(shape, direction)) return SCALARS.json + required;
    if (shape.kind !== 'array') return this.name(shape, fallback, direction) + required;
    const item = { ...shape.item, description: shape.item.description ?? shape.description };
    return `[${this.reference(item, fallback, direction)}]${required}`;
  }

  name(shape: Exclude<Shape, { kind: 'array' }>, fallback: string, direction: Direction): string {
    const own = shape.title === undefined ? fallback : (shape.unprefixed ? '' : this.prefix) + shape.title;
    const about = { description: shape.typeDescription ?? shape.description };
    switch (shape.kind) {
      case 'enum': {
        if (this.#hasEnum(own, shape.values)) return own;
        const values = shape.values.map((value) => described(shape.meanings.get(value)) + value);
        return this.define(own, about, `enum ${own} { ${values.join(' ')} }`);
      }
      case 'union':
        return this.union(own, about, shape.members, own);
      case 'object': {
        const name = direction === 'input' ? `${own}Input` : own;
        const tag = shape.tag === undefined ? [] : [`${described(`Always "${shape.tag}".`)}type: String!`];
        const fields = [...tag, ...this.fields(shape, own, direction)].join('\n');
        if (fields === '') throw new ShapeError(`${name} has no field, and GraphQL has no empty objects.`);
        return this.define(name, about, `${direction === 'input' ? 'input' : 'type'} ${name} { ${fields} }`);
      }
      default:
        return SCALARS[shape.kind];
    }
  }

  /** Each member that has no title is called `memberPrefix` and its tag. */
  union(
    name: string,
    about: Pick<Shape, 'description'>,
    members: readonly ObjectShape[],
    memberPrefix: string,
  ): string {
    const types = new Map(
      members.map((member) => [
        member.tag ?? '',
        this.name(member, memberPrefix + capitalised(member.tag ?? ''), 'output'),
      ]),
    );
    this.unions.set(name, types);
    return this.define(name, about, `union ${name} = ${[...types.values()].join(' | ')}`);
  }

  /** An object's fields, which also serve as a field's arguments. */
  fields(shape: ObjectShape, owner: string, direction: Direction): string[] {
    return Object.entries(shape.fields).map(
      ([name, field]) =>
        `${described(field.description)}${name}: ${this.reference(field, owner + capitalised(name), direction)}`,
    );
  }

  get sdl(): string {
    return [...this.definitions.values()].map(({ description, text }) => described(description) + text).join('\n');
  }

  define(name: string, { description }: Pick<Shape, 'description'>, text: string): string {
    const known = this.definitions.get(name);
    if (known && known.text !== text) throw new ShapeError(`two different types are both called ${name}.`);
    this.definitions.set(name, { description: known?.description ?? description, text });
    return name;
  }

  /** An enum that the schema has already, with just these values, is shared. */
  #hasEnum(name: string, values: readonly string[]): boolean {
    const type = this.schema.getType(name);
    if (!isEnumType(type) || type.getValues().length !== values.length) return false;
    return values.every((value) => type.getValue(value)?.value === value);
  }
}

/** GraphQL lets a client pass null for what it may leave out; a schema with a default wants it left out. */
export function withoutNullsForOptionals(shape: Shape, value: unknown): unknown {
  if (shape.kind === 'array' && Array.isArray(value)) {
    return value.map((item) => withoutNullsForOptionals(shape.item, item));
  }
  if (shape.kind !== 'object' || typeof value !== 'object' || value === null) return value;
  const given = new Map<string, unknown>(Object.entries(value));
  const fields = Object.entries(shape.fields).flatMap(([name, field]) => {
    const part = given.get(name) ?? (field.nullable && (given.has(name) || !field.optional) ? null : undefined);
    return part === undefined ? [] : [[name, withoutNullsForOptionals(field, part)] as const];
  });
  return {
    ...(shape.tag === undefined ? {} : { type: given.get('type') ?? shape.tag }),
    ...Object.fromEntries(fields),
  };
}
