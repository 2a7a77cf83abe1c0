import { wrapped } from './columns';
import { bold, dim, type Line } from './text';

/** A game's rules as lines: headings, paragraphs, lists and tables, without their marks. */
export function markdownLines(markdown: string, width: number): Line[] {
  const blocks = markdown
    .replace(/`|\*\*/g, '')
    .trim()
    .split(/\n\s*\n/);
  return blocks.flatMap((block, index) => [...(index > 0 ? [''] : []), ...blockLines(block, width)]);
}

function blockLines(block: string, width: number): Line[] {
  if (block.startsWith('|')) return tableLines(block, width);
  return block.split(/\n(?=\s*(?:-|\d+\.) )|(?<=^#.*)\n/).flatMap((part): Line[] => {
    const text = part.replace(/\s+/g, ' ').trim();
    if (text.startsWith('#')) return [bold(text.replace(/^#+ /, ''))];
    const [mark = ''] = /^(-|\d+\.) /.exec(text) ?? [];
    return hanging(mark, text.slice(mark.length), width);
  });
}

function tableLines(block: string, width: number): Line[] {
  const rows = block
    .split('\n')
    .filter((row) => /[^|\s:-]/.test(row))
    .map((row) => row.split('|').slice(1, -1));
  const indent = Math.min(Math.floor(width / 2), Math.max(...rows.map(([first = '']) => first.trim().length))) + 2;
  return rows.flatMap(([first = '', ...rest]): Line[] => {
    const [label, text] = [first.trim(), rest.map((cell) => cell.trim()).join(' · ')];
    if (label.length < indent) return hanging(label.padEnd(indent), text, width);
    return [...wrapped(label, width).map(dim), ...hanging(' '.repeat(indent), text, width)];
  });
}

function hanging(mark: string, text: string, width: number): Line[] {
  return wrapped(text, width - mark.length).map((line, index) => [dim(index ? ' '.repeat(mark.length) : mark), line]);
}
