import { range } from '../lists';
import { wordsOf } from '../sentences';
import type { Seat, SeatNames } from '../viewer';
import { childrenOf, isRecord, isScalar, keywordOf, phraseOf, seatIn, type Field } from './field';

/** A value in words. The text is empty where there is no value. */
export interface OutlineItem {
  readonly text: string;
  /** The seat that it names, if it does. */
  readonly seat: Seat | null;
}

/** A view as labelled parts, for a game that does not draw itself. */
export type Outline =
  | { readonly kind: 'value'; readonly item: OutlineItem }
  | { readonly kind: 'list'; readonly items: readonly OutlineItem[] }
  | { readonly kind: 'grid'; readonly rows: readonly (readonly OutlineItem[])[] }
  | { readonly kind: 'parts'; readonly parts: readonly { label: OutlineItem; outline: Outline }[] };

const BOARD_NAMES = /^(board|grid|cells|squares)$/;

const isFlat = (field: Field) => childrenOf(field).every(isScalar);

/** `.meta({ internal: true })` marks a field that is for programs, and tells a player nothing. */
const isShown = ({ schema }: Field) => keywordOf(schema, 'internal') !== true;

/** The rows of a list of equally long lists, or of a square board that is kept as one list. */
function rowsOf({ name }: Field, items: readonly Field[]): Field[][] | null {
  const side = Math.sqrt(items.length);
  if (BOARD_NAMES.test(name) && side > 1 && Number.isInteger(side) && items.every(isScalar))
    return range(side).map((row) => items.slice(row * side, (row + 1) * side));
  if (!items.every((item) => Array.isArray(item.value) && isFlat(item))) return null;
  const rows = items.map(childrenOf);
  return rows.length > 1 && rows.every((row) => row.length > 1 && row.length === rows[0]?.length) ? rows : null;
}

/** `schema` is the view's JSON Schema. A list that has `.meta({ perSeat: true })` is labelled with the players. */
export function outlineOf(view: unknown, nameOf: SeatNames, schema?: unknown): Outline {
  const plain = (text: string): OutlineItem => ({ text, seat: null });
  const itemOf = (field: Field) => ({ text: field.value == null ? '' : phraseOf(field, nameOf), seat: seatIn(field) });

  function outline(field: Field, children = childrenOf(field)): Outline {
    if (isScalar(field) || children.length === 0) return { kind: 'value', item: itemOf(field) };
    if (isRecord(field.value)) {
      const parts = children
        .filter(isShown)
        .map((child) => ({ label: plain(wordsOf(child.name)), outline: outline(child) }));
      return { kind: 'parts', parts };
    }
    const perSeat = keywordOf(field.schema, 'perSeat') === true;
    if (!perSeat) {
      const rows = rowsOf(field, children);
      if (rows) return { kind: 'grid', rows: rows.map((row) => row.map(itemOf)) };
      const fitsOneLine = (item: Field) => isScalar(item) || (isRecord(item.value) && isFlat(item) && !ownerOf(item));
      if (children.every(fitsOneLine)) return { kind: 'list', items: children.map(itemOf) };
    }
    const parts = children.map((item, index) => ({
      label: perSeat ? { text: nameOf(index), seat: index } : (ownerOf(item) ?? plain(String(index + 1))),
      outline: outline(
        item,
        childrenOf(item).filter(({ name }) => name !== 'seat' || !ownerOf(item)),
      ),
    }));
    return { kind: 'parts', parts };
  }

  function ownerOf(item: Field): OutlineItem | undefined {
    const owner = childrenOf(item).find((child) => child.name === 'seat' && seatIn(child) !== null);
    return owner && itemOf(owner);
  }

  return outline({ name: '', value: view, schema });
}

function linesOf(outline: Outline): string[] {
  const textOf = ({ text }: OutlineItem) => text || '-';
  switch (outline.kind) {
    case 'value':
      return [textOf(outline.item)];
    case 'list':
      return [outline.items.map(textOf).join(outline.items.some(({ text }) => text.includes(',')) ? '; ' : ', ')];
    case 'grid': {
      const width = outline.rows.flat().reduce((widest, { text }) => Math.max(widest, text.length), 1);
      return outline.rows.map((row) =>
        row
          .map((item) => textOf(item).padEnd(width))
          .join(' ')
          .trimEnd(),
      );
    }
    case 'parts':
      return outline.parts.flatMap(({ label, outline: part }) =>
        part.kind === 'value' || part.kind === 'list'
          ? `${label.text}: ${linesOf(part).join('')}`
          : [label.text, ...linesOf(part).map((line) => `  ${line}`)],
      );
  }
}

/** An outline as indented text. */
export function outlineText(outline: Outline): string {
  return linesOf(outline).join('\n');
}
