import columnsOf from 'string-width';

const graphemes = new Intl.Segmenter();

export function charactersOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** Cut or padded, for a column of a table. */
export function fitted(text: string, width: number): string {
  const shown = columnsOf(text) > width ? `${piecesOf(text, width - 1)[0] ?? ''}…` : text;
  return shown + ' '.repeat(Math.max(0, width - columnsOf(shown)));
}

/** Breaks at spaces, and within a word that is longer than a line. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const piece of text.split(/\s+/).flatMap((word) => piecesOf(word, width))) {
    const longer = `${lines.at(-1) ?? ''} ${piece}`;
    if (lines.length > 0 && columnsOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.length > 0 ? lines : [''];
}

function piecesOf(text: string, width: number): string[] {
  if (columnsOf(text) <= width) return text ? [text] : [];
  const pieces: string[] = [];
  let [piece, used] = ['', 0];
  for (const character of charactersOf(text)) {
    const needed = columnsOf(character);
    if (used + needed > width) {
      pieces.push(piece);
      [piece, used] = ['', 0];
    }
    piece += character;
    used += needed;
  }
  return [...pieces, piece];
}
