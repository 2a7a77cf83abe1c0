import { z } from 'zod';

/** An action or an event. */
export function tagged<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  description: string,
  shape: Shape,
) {
  return z.strictObject({ type: z.literal(type), ...shape }).describe(description);
}

export const int = (description: string) => z.int().describe(description);
export const text = (description: string) => z.string().describe(description);
export const flag = (description: string) => z.boolean().describe(description);

/** An id's pattern allows no sentence, so that typed text cannot reach the log by mistake. */
export const id = (description: string) =>
  z
    .string()
    .regex(/^[\w-]{1,64}$/, 'must be 1 to 64 letters, digits, "_" or "-"')
    .describe(description);
