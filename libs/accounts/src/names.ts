import { randomInt } from 'node:crypto';
import { badInput, foldText, refused, typedText, withoutInvisible } from '@rollbook/api';
import unhomoglyph from 'unhomoglyph';

const MOODS = 'Bold Brisk Calm Canny Daring Deft Eager Jolly Keen Lucky Merry Nimble Patient Quiet Sly Steady';
const BEASTS = 'Badger Crane Ferret Finch Gecko Heron Ibex Lynx Marten Moth Newt Otter Puffin Raven Stoat Wren';

export function generatedName(): string {
  const oneOf = (words: string) => words.split(' ')[randomInt(words.split(' ').length)] ?? '';
  return `${oneOf(MOODS)} ${oneOf(BEASTS)} ${randomInt(10_000, 100_000)}`;
}

export const MAX_NAME_LENGTH = 40;

/** The skeleton of UTS 39, which two texts share when they look alike. Spacing does not count either. */
function skeletonOf(text: string): string {
  const skeleton = unhomoglyph(withoutInvisible(text).normalize('NFD')).normalize('NFD');
  // A combining dot above replaces the dot of these letters, so it changes nothing visible.
  return skeleton
    .replace(/(?<=[ij])\u0307/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/**
 * A name has two skeletons, as typed and with its case folded, and names that share either look alike. One would not
 * do: I looks like l but i does not, so a single skeleton would confuse Ali with All.
 */
export function skeletonsOf(name: string) {
  return { skeleton: skeletonOf(name.normalize('NFKC')), folded_skeleton: foldText(skeletonOf(foldText(name))) };
}

/** What the server calls a seat or a character that has no name of its own. A skeleton has l for 1, and o for 0. */
const RESERVED = /^((bot|seat)(\d+| [\dlo]+)|erased (player|character))$/;

/** Also for a character's name. */
export function typedName(input: string): string {
  const name = typedText(input, { what: 'A name', max: MAX_NAME_LENGTH });
  if ([foldText(name), ...Object.values(skeletonsOf(name))].some((form) => RESERVED.test(form.toLowerCase()))) {
    throw refused('NAME_RESERVED', 'That name is kept for bots and erased players. Choose another.');
  }
  return name;
}

/** Only catches typing mistakes. Whether the address is real, only a mailed link can tell. */
export function typedEmail(input: string): string {
  const email = typedText(input, { what: 'An email', max: 254 });
  if (!/^[^\s@]+@[^\s@]+$/.test(email)) throw badInput('That does not look like an email address.');
  return email;
}

/** False for one that mail programs could read as another, and for the made-up ones of guests and the first admin. */
export function canGetMail(email: string): boolean {
  return !/[<>()[\],;:"\\]|\.invalid$|@localhost$/i.test(email);
}
