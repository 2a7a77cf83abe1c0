import { wrapped } from '../screen/columns';
import { spansOf, type Line } from '../screen/text';
import { DIALOG_WIDTH } from '../widgets/dialog';

export function inOrderOfTime(lines: readonly Line[], times: readonly string[]): Line[] {
  return lines
    .map((line, index) => ({ line, at: Date.parse(times[index] ?? '') }))
    .sort((one, other) => one.at - other.at)
    .map(({ line }) => line);
}

/** For a page, where no sentence is cut off. */
export function historyOf(lines: readonly Line[]): Line[] {
  const sentences = lines.map((line) => spansOf(line).reduce((whole, { text }) => whole + text, ''));
  return sentences.flatMap((sentence) => wrapped(sentence, DIALOG_WIDTH));
}
