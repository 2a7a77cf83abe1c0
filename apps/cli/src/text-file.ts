import { createReadStream } from 'node:fs';
import { decoderFor } from '@rollbook/text';
import { Failure, UNUSABLE } from './failure';

const MAX_LINE_LENGTH = 16 * 1024 * 1024;
const LINE_END = /\r\n?|\n/;

const PROBLEMS = new Map([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission is denied'],
]);

/** The lines of a file, or with `-` of stdin, with any line ends. It is never held whole. */
export async function* linesOf(file: string): AsyncGenerator<string> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let rest = '';
  let count = 0;
  for await (const chunk of chunksOf(file)) {
    decoder ??= decoderFor(chunk);
    const text = rest + decoder.decode(chunk, { stream: true });
    // A CR at the very end may be the first half of a CRLF.
    const held = text.endsWith('\r') ? '\r' : '';
    const lines = text.slice(0, text.length - held.length).split(LINE_END);
    rest = (lines.pop() ?? '') + held;
    yield* lines;
    count += lines.length;
    if (rest.length > MAX_LINE_LENGTH)
      throw new Failure(`${file}: Line ${count + 1}: it is longer than 16 MiB.`, UNUSABLE);
  }
  rest += decoder?.decode() ?? '';
  if (rest !== '') yield rest.replace(/\r$/, '');
}

/** A small file as one text, with plain line ends. */
export async function textOf(file: string): Promise<string> {
  const lines: string[] = [];
  for await (const line of linesOf(file)) lines.push(line);
  return lines.join('\n');
}

async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  const source: AsyncIterable<Buffer> =
    file === '-' ? process.stdin : createReadStream(file, { highWaterMark: 1 << 20 });
  try {
    yield* source;
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
    throw new Failure(`Cannot read ${file}: ${PROBLEMS.get(code) ?? code}.`, UNUSABLE);
  }
}
