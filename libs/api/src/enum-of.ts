import { registerEnumType } from '@nestjs/graphql';

/** A GraphQL enum whose values are their own names. */
export function enumOf(name: string, values: readonly string[], description: string): object {
  const type = Object.fromEntries(values.map((value) => [value, value]));
  registerEnumType(type, { name, description });
  return type;
}
