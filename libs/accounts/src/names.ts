import { randomInt } from 'node:crypto';
import { badInput, typedText } from '@rollbook/api';

const MOODS = 'Bold Brisk Calm Canny Daring Deft Eager Jolly Keen Lucky Merry Nimble Patient Quiet Sly Steady';
const BEASTS = 'Badger Crane Ferret Finch Gecko Heron Ibex Lynx Marten Moth Newt Otter Puffin Raven Stoat Wren';

export function generatedName(): string {
  const oneOf = (words: string) => words.split(' ')[randomInt(words.split(' ').length)] ?? '';
  return `${oneOf(MOODS)} ${oneOf(BEASTS)} ${randomInt(10_000, 100_000)}`;
}

export function typedName(input: string): string {
  return typedText(input, { what: 'A name', max: 40 });
}

/** No mail is ever sent, so this only catches slips. */
export function typedEmail(input: string): string {
  const email = typedText(input, { what: 'An email', max: 254 });
  if (!/^[^\s@]+@[^\s@]+$/.test(email)) throw badInput('That does not look like an email address.');
  return email;
}
