import { badInput } from './errors';

export interface TextRule {
  /** Begins a sentence, as in "A name". */
  readonly what: string;
  /** In characters. */
  readonly max: number;
  readonly mayBeEmpty?: boolean;
  readonly multiline?: boolean;
}

/** Control characters, halves of surrogate pairs, line separators, and the marks that reverse what follows them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const IGNORABLE = /[\p{Default_Ignorable_Code_Point}\ufff9-\ufffc\u{13430}-\u{13440}\u{16fe4}]/gu;
/** Symbols that are drawn as a gap: the empty Braille pattern, the blank hieroglyphs and the null notehead. */
const BLANK = /[\u2800\u{13441}\u{13442}\u{1d159}]/gu;

/** Drops the characters that are never drawn, and puts a space for each that is drawn as one. */
export function withoutInvisible(text: string): string {
  return text.replace(IGNORABLE, '').replace(BLANK, ' ');
}

/** Combining marks alone, such as accents with no letter, count as blank. */
const isBlank = (text: string) => !/[^\s\p{M}]/u.test(withoutInvisible(text));

/** What a person typed, trimmed and normalised, or an error that says what is wrong with it. */
export function typedText(input: string, { what, max, mayBeEmpty = false, multiline = false }: TextRule): string {
  const tooLong = () => badInput(`${what} can have at most ${max} characters.`, 'TEXT_TOO_LONG');
  const trimmed = input.trim();
  if (trimmed.length > 4 * max) throw tooLong();
  const text = trimmed.replace(/\r\n/g, '\n').normalize('NFC');
  if (Array.from(text).length > max) throw tooLong();
  if (UNPRINTABLE.test(multiline ? text.replace(/[\n\t]/g, '') : text)) {
    throw badInput(`${what} cannot hold control characters.`, 'TEXT_UNPRINTABLE');
  }
  if (!mayBeEmpty && isBlank(text)) throw badInput(`${what} cannot be empty.`, 'TEXT_EMPTY');
  return text;
}

/** The same for two texts that differ only in case, width, spacing or invisible characters. */
export function foldText(text: string): string {
  const plain = withoutInvisible(text.normalize('NFKC'));
  return plain.toUpperCase().toLowerCase().replace(/ς/g, 'σ').replace(/\s+/g, ' ').trim();
}

/** A LIKE pattern for text that holds these very characters. */
export function containing(text: string): string {
  return `%${text.replace(/[\\%_]/g, '\\$&')}%`;
}
