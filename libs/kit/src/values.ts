// What a schema allows: its first value, a random one, or all of them.
import { range, z, type Dice } from 'rollbook/engine';
import { copyOf, isList } from './json';

type Schema = z.core.$ZodType;

/** With no dice, the value that a part of the state starts with. */
export type Sampler = (dice: Dice | null, seats: number) => unknown;

/** How far a random number, or a random list's length, goes where the schema sets no bound. */
const NUMBER_SPAN = 10;
const LENGTH_SPAN = 3;

/** The schema inside one that only makes it nullable, optional or the like. */
export function innerOf(schema: Schema): Schema | null {
  const wraps =
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodReadonly;
  return wraps ? schema.unwrap() : null;
}

export const isSeat = (schema: Schema) => z.globalRegistry.get(schema)?.seat === true;

export function boundsOf({ minValue, maxValue }: z.ZodNumber): [low: number | null, high: number | null] {
  const bound = (value: number | null) => (value !== null && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : null);
  return [bound(minValue), bound(maxValue)];
}

/** All values of a schema that names them one by one. */
export function valuesOf(schema: Schema): unknown[] | null {
  if (schema instanceof z.ZodBoolean) return [false, true];
  return schema._zod.values ? [...schema._zod.values] : null;
}

export function samplerOf(schema: Schema): Sampler {
  const inner = innerOf(schema);
  if (inner) {
    const sample = samplerOf(inner);
    const first = schema instanceof z.ZodNullable ? null : z.safeParse(schema, undefined).data;
    const mayLack = first === null || schema instanceof z.ZodOptional;
    if (first === undefined && !mayLack) return sample;
    return (dice, seats) => (dice && !(mayLack && dice.chance(0.2)) ? sample(dice, seats) : copyOf(first));
  }
  const examples = z.globalRegistry.get(schema)?.examples;
  const plain = plainSampler(schema);
  if (!isList(examples) || examples.length === 0) return plain;
  return (dice, seats) => (dice ? copyOf(dice.pick(examples)) : plain(null, seats));
}

function plainSampler(schema: Schema): Sampler {
  const values = valuesOf(schema);
  if (values) return (dice) => (dice ? dice.pick(values) : values[0]);
  if (isSeat(schema)) return (dice, seats) => dice?.between(0, seats - 1) ?? 0;
  if (schema instanceof z.ZodNumber) return numberSampler(schema);
  if (schema instanceof z.ZodString) {
    const length = schema.minLength ?? 0;
    return (dice) => 'a'.repeat(dice ? Math.min(Math.max(length, 1), schema.maxLength ?? Infinity) : length);
  }
  if (schema instanceof z.ZodArray) {
    const item = samplerOf(schema.element);
    const { minItems = 0, maxItems = minItems + LENGTH_SPAN } = z.toJSONSchema(schema, { unrepresentable: 'any' });
    return (dice, seats) => range(dice?.between(minItems, maxItems) ?? minItems).map(() => item(dice, seats));
  }
  if (schema instanceof z.ZodTuple) {
    const items = schema.def.items.map(samplerOf);
    return (dice, seats) => items.map((item) => item(dice, seats));
  }
  if (schema instanceof z.ZodUnion) {
    const options = schema.options.map(samplerOf);
    return (dice, seats) => (dice ? dice.pick(options) : options[0])?.(dice, seats);
  }
  if (schema instanceof z.ZodRecord) {
    return fieldsSampler((valuesOf(schema.keyType) ?? []).map((key) => [String(key), schema.valueType]));
  }
  return schema instanceof z.ZodObject ? fieldsSampler(Object.entries<Schema>(schema.shape)) : () => null;
}

function numberSampler(schema: z.ZodNumber): Sampler {
  const [least, most] = boundsOf(schema);
  // An end that the schema excludes, as `positive()` does, is one too far.
  const inside = (end: number, inward: number) => (schema.safeParse(end).success ? end : end + inward);
  const low = least === null ? Math.min(0, (most ?? NUMBER_SPAN) - NUMBER_SPAN) : inside(Math.ceil(least), 1);
  const high = most === null ? low + NUMBER_SPAN : inside(Math.floor(most), -1);
  const first = Math.min(Math.max(0, low), high);
  return (dice) => (dice ? low + Math.floor(dice.fraction() * (high - low + 1)) : first);
}

function fieldsSampler(fields: readonly (readonly [string, Schema])[]): Sampler {
  const samplers = fields.map(([name, field]) => [name, samplerOf(field)] as const);
  return (dice, seats) =>
    Object.fromEntries(
      samplers.map(([name, sample]) => [name, sample(dice, seats)] as const).filter(([, value]) => value !== undefined),
    );
}
