import { dim, styled, type Span } from '../screen/text';

/** Each is a key and what it does, such as "Esc back". */
export type Hints = readonly (string | false | undefined)[];

const NO_BREAK = '\u00a0';

export function hintLine(hints: Hints): Span[] {
  return hints
    .filter((hint) => typeof hint === 'string')
    .flatMap((hint, index) => {
      const [key = '', ...words] = hint.split(' ');
      return [index > 0 ? '  ' : '', styled(key, 'bold', 'cyan'), dim(['', ...words].join(NO_BREAK))];
    });
}
