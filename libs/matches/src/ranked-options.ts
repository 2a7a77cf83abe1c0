import type { Game } from 'rollbook/engine';
import { z } from 'zod';

const optionSchema = z.looseObject({
  type: z.unknown().optional(),
  enum: z.array(z.unknown()).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  default: z.unknown().optional(),
});
const objectSchema = z.looseObject({ properties: z.record(z.string(), optionSchema) });
type Option = z.infer<typeof optionSchema>;

/**
 * Narrows the JSON Schema of a game's options to what keeps a match ranked. `ranked` is a function, so each option is
 * tried with the others at their defaults: every choice, and a number at its bounds and beside its default.
 */
export function rankedOptionsOf(game: Game, jsonSchema: object): object {
  const { data: schema } = objectSchema.safeParse(jsonSchema);
  if (!schema) return jsonSchema;
  const kept = Object.entries(schema.properties).flatMap(([name, option]): [string, Option][] => {
    const keepsRanked = (value: unknown) => {
      const tried = game.schemas.options.safeParse({ [name]: value });
      return !tried.success || game.ranked(tried.data);
    };
    if (!option.enum) return samplesOf(option).every(keepsRanked) ? [[name, option]] : [];
    const choices = option.enum.filter(keepsRanked);
    return choices.length > 1 ? [[name, { ...option, enum: choices }]] : [];
  });
  return { ...schema, properties: Object.fromEntries(kept) };
}

function samplesOf({ type, minimum, maximum, default: usual }: Option): unknown[] {
  if (type === 'boolean') return [true, false];
  return typeof usual === 'number' ? [minimum, maximum, usual - 1, usual + 1] : [];
}
