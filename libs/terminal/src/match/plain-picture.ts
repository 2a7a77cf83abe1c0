import columnsOf from 'string-width';
import { wrapped } from '../screen/columns';
import { dim, spansOf, type Line } from '../screen/text';

/** A view with no picture of its own comes as lines of "Label: value", indented under headings. */
const LABELLED = /^( *)(\p{L}[\p{L}\d ]*: )(.*)$/u;

/** Stands for a line to which nothing is added. */
const FULL = { indent: '', used: Infinity };

/** Whether the lines of a drawing, which cannot be wrapped, fit in this width. */
export function fitsIn(picture: readonly string[], width: number): boolean {
  return picture.every((line) => columnsOf(line) <= width || LABELLED.test(line));
}

/** Wraps long values, and puts short ones under one heading side by side. Other lines stay as they are. */
export function pictureLines(picture: readonly string[], width: number): Line[] {
  const lines: Line[] = [];
  let last = FULL;
  for (const line of picture) {
    const [, indent = '', label, value = ''] = LABELLED.exec(line) ?? [];
    const needed = columnsOf(line.trimStart()) + 2;
    if (label !== undefined && last.indent === indent && last.used + needed <= width) {
      last = { indent, used: last.used + needed };
      lines[lines.length - 1] = [...spansOf(lines.at(-1) ?? ''), '  ', dim(label), value];
    } else if (label === undefined || columnsOf(line) <= width) {
      lines.push(label === undefined ? line : [indent, dim(label), value]);
      last = indent ? { indent, used: columnsOf(line) } : FULL;
    } else {
      const rest = wrapped(value, Math.max(1, width - indent.length - 2));
      lines.push([indent, dim(label)], ...rest.map((part) => `${indent}  ${part}`));
      last = FULL;
    }
  }
  return lines;
}
