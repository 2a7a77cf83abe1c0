import { choiceLabel, wordsOf } from '../sentences';
import type { Seat, SeatNames } from '../viewer';

/** A part of a view, an event or an action, with the JSON Schema that describes it, if one is known. */
export interface Field {
  readonly name: string;
  readonly value: unknown;
  readonly schema: unknown;
}

const SEAT_NAMES = /^(seat|toAct|winners?)$|Seat$/;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isScalar = ({ value }: Field) => typeof value !== 'object' || value === null;

/** The schema itself, and each member if it is a union. */
function alternativesOf(schema: unknown): Record<string, unknown>[] {
  if (!isRecord(schema)) return [];
  const members = schema.anyOf ?? schema.oneOf;
  return [schema, ...(Array.isArray(members) ? members.flatMap(alternativesOf) : [])];
}

/** A keyword of a JSON Schema, such as `items`, or a key that `.meta()` has put there. */
export function keywordOf(schema: unknown, keyword: string): unknown {
  return alternativesOf(schema).find((each) => keyword in each)?.[keyword];
}

/** The fields of an object, or the items of a list, which bear the list's name. */
export function childrenOf({ name, value, schema }: Field): Field[] {
  if (Array.isArray(value)) {
    const items = keywordOf(schema, 'items');
    return value.map((item: unknown) => ({ name, value: item, schema: items }));
  }
  if (!isRecord(value)) return [];
  const fitting = alternativesOf(schema).filter(({ properties }) => {
    const tag = isRecord(properties) ? keywordOf(properties.type, 'const') : undefined;
    return tag === undefined || tag === value.type;
  });
  const properties = keywordOf({ anyOf: fitting.filter((each) => 'properties' in each) }, 'properties');
  return Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([key, field]) => ({
      name: key,
      value: field,
      schema: (isRecord(properties) && properties[key]) || keywordOf(schema, 'additionalProperties'),
    }));
}

/** A number stands for a seat if its name says so, or its schema has `.meta({ seat: true })`. */
export function seatIn({ name, value, schema }: Field): Seat | null {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < 0) return null;
  return SEAT_NAMES.test(name) || keywordOf(schema, 'seat') === true ? value : null;
}

/** A value on one line: `{ from: 'e2', dice: [3, 4] }` gives "from e2, dice 3 4". */
export function phraseOf(field: Field, nameOf: SeatNames): string {
  const { value } = field;
  const seat = seatIn(field);
  if (seat !== null) return nameOf(seat);
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return choiceLabel(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const children = childrenOf(field);
  if (children.length === 0) return 'none';
  const nested = (child: Field) => {
    const phrase = phraseOf(child, nameOf);
    return isRecord(child.value) || phrase.includes(', ') ? `(${phrase})` : phrase;
  };
  if (!Array.isArray(value)) return children.map((child) => `${lowerWords(child.name)} ${nested(child)}`).join(', ');
  const items = children.map(nested);
  const spaced = items.some((item) => item.includes(' ')) || children.some((child) => seatIn(child) !== null);
  return items.join(spaced ? ', ' : ' ');
}

export const lowerWords = (name: string) => wordsOf(name).toLowerCase();
