import { z } from '@rollbook/engine';
import { wordsOf } from '../../ui/words';

export const anyAction = z.looseObject({ type: z.string() });

/** Any game's action: `{ type: 'TakeStones', pile: 2 }` gives "Take stones: pile 2". */
export function actionWords(action: unknown): string {
  const { type, ...fields } = anyAction.parse(action);
  return [wordsOf(type), valueWords(fields)].filter(Boolean).join(': ');
}

export function valueWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) return `(${value.map(valueWords).join('; ')})`;
  if (typeof value === 'string') return /^[A-Z_]{2,}$/.test(value) ? wordsOf(value) : value;
  if (typeof value !== 'object' || value === null) return String(value);
  return Object.entries(value)
    .map(([name, field]) => `${wordsOf(name).toLowerCase()} ${valueWords(field)}`)
    .join(', ');
}
