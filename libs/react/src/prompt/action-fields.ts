import { dequal } from 'dequal/lite';
import { z, type Tagged } from 'rollbook/engine';

export type AnyAction = Tagged & Readonly<Record<string, unknown>>;

/** Up to so many actions of one type are each a button. Numbers are quicker typed than found, so their limit is lower. */
const MOST_BUTTONS = { withNumbers: 5, without: 20 };
/** A game lists every legal value of a number whose range is at most this long. */
const SHORT_RANGE = 30;
const MOST_NAMED = 12;

const fieldSchema = z.object({
  type: z.unknown().optional(),
  const: z.unknown().optional(),
  enum: z.unknown().optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  seat: z.boolean().optional(),
  items: z.object({ type: z.unknown().optional() }).optional(),
});
type FieldSchema = z.infer<typeof fieldSchema>;

const unionSchema = z.object({
  oneOf: z.array(z.unknown()).optional(),
  anyOf: z.array(z.unknown()).optional(),
  properties: z.record(z.string(), fieldSchema.catch({})).optional(),
});

function fieldsIn(schema: unknown, type: string): Record<string, FieldSchema> | undefined {
  const { oneOf, anyOf, properties } = unionSchema.safeParse(schema).data ?? {};
  if (properties?.type?.const === type) return properties;
  return (oneOf ?? anyOf)?.map((member) => fieldsIn(member, type)).find(Boolean);
}

const isNumeric = (type: unknown) => type === 'integer' || type === 'number';

/** Whether the legal actions may list only a few of the field's values. */
function isOpen({
  type,
  enum: values,
  const: value,
  minimum = -Infinity,
  maximum = Infinity,
  seat,
  items,
}: FieldSchema) {
  if (values !== undefined || value !== undefined || seat) return false;
  if (type === 'array') return items?.type === 'string' || isNumeric(items?.type);
  return type === 'string' || type === 'number' || (type === 'integer' && maximum - minimum > SHORT_RANGE);
}

function parsed(text: string, schema: FieldSchema): unknown {
  if (schema.type !== 'array') return schema.type === 'string' ? text : Number(text);
  const items = text.split(text.includes(',') ? ',' : /\s/).flatMap((item) => item.trim() || []);
  return items.map((item) => parsed(item, { type: schema.items?.type }));
}

export interface ActionField {
  readonly name: string;
  readonly control: 'select' | 'number' | 'text';
  /** The legal values, given the fields before this one. */
  readonly values: readonly unknown[];
  /** Whether those may be only samples. */
  readonly open: boolean;
  /** What the control holds. For a select, that is the value as JSON. */
  readonly text: string;
}

/** The legal actions of one type, and what the JSON Schema of the game's actions says of their fields. */
export class ActionGroup {
  readonly #names: string[];
  readonly #schemas: Partial<Record<string, FieldSchema>>;

  constructor(
    readonly type: string,
    readonly actions: readonly AnyAction[],
    schema?: unknown,
  ) {
    this.#names = [...new Set(actions.flatMap(Object.keys))].filter((name) => name !== 'type');
    this.#schemas = fieldsIn(schema, type) ?? {};
  }

  get fitsButtons(): boolean {
    const withNumbers = this.#names.some((name) => this.#isNumber(name) && valuesOf(this.actions, name).length > 1);
    return this.actions.length <= MOST_BUTTONS[withNumbers ? 'withNumbers' : 'without'];
  }

  /** Whether a value that is not listed may be legal, and the usual controls cannot take it. */
  get needsTyping(): boolean {
    return this.#names.some((name) => this.#isOpen(name) && (this.fitsButtons || !this.#isNumber(name)));
  }

  /** The controls of a form, and the action that they make. `typing` gives each open field a text box. */
  fill(entered: Readonly<Partial<Record<string, string>>>, typing = false) {
    const action: Tagged & Record<string, unknown> = { type: this.type };
    let fitting = this.actions;
    const fields = this.#names.map((name): ActionField => {
      const values = valuesOf(fitting, name);
      const isNumber = this.#isNumber(name);
      const control = isNumber ? 'number' : typing && this.#isOpen(name) ? 'text' : 'select';
      const chosen =
        values[
          Math.max(
            0,
            values.findIndex((value) => jsonOf(value) === entered[name]),
          )
        ];
      const text = control === 'select' ? jsonOf(chosen) : (entered[name] ?? (isNumber ? jsonOf(chosen) : ''));
      const value = control === 'select' ? chosen : parsed(text, isNumber ? {} : (this.#schemas[name] ?? {}));
      if (value !== undefined) action[name] = value;
      const narrowed = fitting.filter((legal) => dequal(legal[name], value));
      if (narrowed.length > 0) fitting = narrowed;
      return { name, control, values, text, open: this.#isOpen(name) };
    });
    return { fields, action };
  }

  #isOpen(name: string): boolean {
    return !this.#isSeat(name) && isOpen(this.#schemas[name] ?? {});
  }

  #isSeat(name: string): boolean {
    return name === 'seat' || this.#schemas[name]?.seat === true;
  }

  #isNumber(name: string): boolean {
    return !this.#isSeat(name) && this.actions.every((action) => typeof action[name] === 'number');
  }
}

export const jsonOf = (value: unknown) => (value === undefined ? '' : JSON.stringify(value));

function valuesOf(actions: readonly AnyAction[], name: string): unknown[] {
  return [...new Map(actions.map((action) => [jsonOf(action[name]), action[name]])).values()];
}

/** "3 to 20" for a run of whole numbers or for samples of a wide range, and otherwise the numbers themselves. */
export function numbersText({ values, open }: Pick<ActionField, 'values' | 'open'>): string {
  const numbers = values.map(Number).sort((one, other) => one - other);
  const [low = 0, high = 0] = [numbers[0], numbers.at(-1)];
  const isRun = numbers.length > 2 && numbers.every((number, step) => number === low + step);
  if (isRun || (open && high - low > SHORT_RANGE)) return `${low} to ${high}`;
  return numbers.slice(0, MOST_NAMED).join(', ') + (numbers.length > MOST_NAMED ? ', …' : '');
}
