import { styled, type Line, type Style, type Styled } from 'rollbook/terminal';
import { holdingAt, placeName, startColumn, textMap, type Board, type Territory } from '../rules';

const FILLS: readonly Style[] = ['onRed', 'onBlue', 'onGreen', 'onMagenta'];

/** A letter, so that owners can be told apart without colour. */
export const markOf = (owner: number | null) => (owner === null ? '-' : 'ABCD'.charAt(owner));
export const fillOf = (owner: number | null): Style => (owner === null ? 'onGrey' : (FILLS[owner] ?? 'onGrey'));

export interface Pointing {
  readonly cursor: Territory;
  readonly source: Territory | null;
  /** What can be attacked from the source. */
  readonly targets: readonly Territory[];
}

export function mapLines(board: Board, { cursor, source, targets }: Pointing): Line[] {
  const { lines, land, labels } = textMap();
  const cells = lines.map((line, y) =>
    Array.from(line, (character, x): Styled => {
      const territory = land[y]?.[x];
      return territory
        ? styled(' ', fillOf(holdingAt(board, territory).owner))
        : styled(character, character === '~' ? 'blue' : 'grey');
    }),
  );
  function write(x: number, y: number, text: string, ...styles: (Style | false)[]) {
    cells[y]?.splice(
      startColumn({ x, y }, text.length),
      text.length,
      ...Array.from(text, (letter) => styled(letter, ...styles)),
    );
  }
  for (const { territory, x, y } of labels) {
    const { owner, units } = holdingAt(board, territory);
    const [left, right] =
      territory === cursor
        ? ['[', ']']
        : territory === source
          ? ['(', ')']
          : targets.includes(territory)
            ? ['*', '*']
            : ['', ''];
    write(
      x,
      y,
      placeName(territory),
      fillOf(owner),
      territory === cursor && 'inverse',
      territory === source && 'underline',
    );
    write(
      x,
      y + 1,
      `${left}${markOf(owner)} ${units}${right}`,
      fillOf(owner),
      'bold',
      territory === cursor && 'inverse',
    );
  }
  return cells;
}
