import { dequal } from 'dequal/lite';
import { isObject } from './violation';

/** What stands at one place of two values that differ there. */
type Change = readonly [unknown, unknown];

export function changes(one: unknown, other: unknown): Change[] {
  if (one === other) return [];
  if (!isObject(one) || !isObject(other)) return [[one, other]];
  return Object.keys({ ...one, ...other }).flatMap((key) => changes(one[key], other[key]));
}

/** Whether changes in a viewer's events are a leak, given the changes in the views of others. */
export type Evidence = (told: readonly Change[], hidden: readonly Change[]) => boolean;

export const anySecret: Evidence = (_, hidden) => hidden.length > 0;

/** What is told changes just as a secret does, by itself or inside a sentence. */
export const sameValues: Evidence = (told, hidden) =>
  told.some((change) => hidden.some((secret) => dequal(change, secret) || isInSentence(change, secret)));

function isInSentence(sentences: Change, values: Change): boolean {
  const [sentence = '', otherSentence, value = '', otherValue = ''] = [...sentences, ...values].map(wholeWords);
  return typeof sentences[0] === 'string' && sentence.replace(value, otherValue) === otherSentence;
}

/** With a space around each word, so that 0 is not found in 10. */
function wholeWords(value: unknown): string {
  return ` ${
    String(value)
      .match(/[\p{L}\p{N}\p{S}]+/gu)
      ?.join(' ') ?? ''
  } `;
}
