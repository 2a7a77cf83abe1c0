import { wordsOf } from 'rollbook/engine';
import { z } from 'zod';
import type { Answers, Field } from '../widgets/form';
import { parseNumber } from '../widgets/numbers';

const propertySchema = z.object({
  type: z.unknown().optional(),
  enum: z.array(z.unknown()).optional(),
  default: z.unknown().optional(),
  description: z.string().optional(),
  $ref: z.string().optional(),
});
type Property = z.infer<typeof propertySchema>;

const properties = z.record(z.string(), propertySchema).default({});
const objectSchema = z.object({ properties, $defs: properties });

export const YES_OR_NO = ['No', 'Yes'];

/** A form for the JSON Schema of a game's options. What is not a choice, a number or text keeps its default. */
export function optionsForm(jsonSchema: unknown): {
  fields: Field[];
  read: (answer: Answers) => Record<string, unknown>;
} {
  const schema = objectSchema.safeParse(jsonSchema).data;
  const options = Object.entries(schema?.properties ?? {}).flatMap(([name, property]) => {
    const option = optionOf(name, { ...schema?.$defs[property.$ref?.split('/').at(-1) ?? ''], ...property });
    return option ? [{ ...option, name }] : [];
  });
  return {
    fields: options.map(({ field }) => field),
    read: (answer) => Object.fromEntries(options.map(({ name, field, parse }) => [name, parse(answer(field.name))])),
  };
}

function optionOf(name: string, property: Property): { field: Field; parse: (text: string) => unknown } | null {
  const label = wordsOf(name);
  const field = { name: `option.${name}`, label, help: property.description, initial: String(property.default) };
  if (property.default == null) return null;
  if (property.enum) {
    const parse = (text: string) => property.enum?.find((value) => String(value) === text);
    return { field: { ...field, among: property.enum.map(String) }, parse };
  }
  switch (property.type) {
    case 'boolean':
      return {
        field: { ...field, among: YES_OR_NO, initial: property.default === true ? 'Yes' : 'No' },
        parse: (text) => text === 'Yes',
      };
    case 'integer':
    case 'number':
      return { field, parse: (text) => parseNumber(text, label) };
    default:
      return property.type === 'string' ? { field, parse: (text) => text } : null;
  }
}
