import { basename, dirname } from 'node:path';
import { decodeText } from '@rollbook/text';
import type { Message, Plugin } from 'esbuild';

const DEFAULT_BINDING = '#12352b';
const INLINED = ['svg', 'png', 'jpg', 'jpeg', 'gif', 'webp', 'avif', 'woff', 'woff2', 'ttf', 'otf'];

/** The pages' content security policy would block the request, and only the browser's console would say so. */
const ownFilesOnly: Plugin = {
  name: 'own files only',
  setup(build) {
    build.onResolve({ filter: /^(https?:)?\/\// }, ({ path }) => ({
      errors: [{ text: `The pages load nothing from other sites, so keep a copy of ${path} beside this file.` }],
    }));
  },
};

/** The sheet as one text, with the sheets, fonts and pictures that it names inside it. */
export async function styleSheetIn(bytes: Buffer, path: string): Promise<string> {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    stdin: { contents: decodeText(bytes), loader: 'css', resolveDir: dirname(path), sourcefile: basename(path) },
    absWorkingDir: dirname(path),
    bundle: true,
    minifyWhitespace: true,
    write: false,
    loader: Object.fromEntries(INLINED.map((ending) => [`.${ending}`, 'dataurl'])),
    plugins: [ownFilesOnly],
    logLevel: 'silent',
    logOverride: { 'css-syntax-error': 'error', 'js-comment-in-css': 'error' },
  }).catch((error: unknown) => {
    const [first] = hasMessages(error) ? error.errors : [];
    throw first?.location ? new Error(`${first.location.file}:${first.location.line}: ${first.text}`) : error;
  });
  return outputFiles.map(({ text }) => text).join('');
}

function hasMessages(error: unknown): error is { errors: Message[] } {
  return error instanceof Error && 'errors' in error && Array.isArray(error.errors);
}

/** The light theme's `--color-binding`, if the sheet gives it in hex. */
export function bindingColourIn(css: string): string {
  const [, colour] = /--color-binding:\s*(?:light-dark\(\s*)?(#(?:[\da-f]{3}){1,2})\b/i.exec(css) ?? [];
  return colour ?? DEFAULT_BINDING;
}
