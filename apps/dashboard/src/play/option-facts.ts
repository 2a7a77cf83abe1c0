import { numberedSeats, valueLabel, wordsOf, z } from 'rollbook/engine';

export function optionText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return valueLabel({ value }, numberedSeats);
}

/** A game's chosen options, as lines for `Facts`. */
export function optionFacts(options: unknown): Record<string, string> {
  const chosen = Object.entries(z.record(z.string(), z.unknown()).safeParse(options).data ?? {});
  return Object.fromEntries(chosen.map(([name, value]) => [wordsOf(name), optionText(value)]));
}
