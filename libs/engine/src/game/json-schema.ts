import { z } from 'zod';

const known = new WeakMap<z.ZodType, object>();

/** The JSON Schema of what a schema accepts, with all that `.meta()` has added. It is made once. */
export function jsonSchemaOf(schema: z.ZodType): object {
  const json = known.get(schema) ?? z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  known.set(schema, json);
  return json;
}
