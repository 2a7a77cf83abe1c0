import { choiceLabel, z, wordsOf } from 'rollbook/engine';

export const anyAction = z.looseObject({ type: z.string() });

/** Any game's action: `{ type: 'PlayCard', card: 'JH' }` gives "Play card: card JH", spelt as in the game's picture. */
export function actionWords(action: unknown): string {
  const { type, ...fields } = anyAction.parse(action);
  return [wordsOf(type), valueWords(fields, String)].filter(Boolean).join(': ');
}

export function valueWords(value: unknown, spell = choiceLabel): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) return `(${value.map((item) => valueWords(item, spell)).join('; ')})`;
  if (typeof value !== 'object' || value === null) return spell(String(value));
  return Object.entries(value)
    .map(([name, field]) => `${wordsOf(name).toLowerCase()} ${valueWords(field, spell)}`)
    .join(', ');
}
