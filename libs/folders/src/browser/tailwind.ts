// A page may hold the host's Tailwind utilities and those of several games. Unscoped, a later sheet's `grid-cols-1`
// would beat an earlier one's `lg:grid-cols-3`. So a game's JSX adds a scope class to each `className`, and its
// utilities apply only together with that class.
import { readFile } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import type { Plugin } from 'esbuild';
import { hostFile, hostRequire } from '../host';

export const SCOPED_JSX = 'rollbook-scoped-jsx';

const SOURCE = `
  @reference 'defaults';
  @reference 'theme';
  @layer utilities { @tailwind utilities; }`;

/** Those that Tailwind 4 supports. */
const BROWSERS = ['chrome111', 'firefox128', 'safari16.4'];

/** Supplies `SCOPED_JSX` as a `jsxImportSource`. */
export function scopedJsx(scope: string): Plugin {
  const contents = `
    import * as react from 'react';
    import * as runtime from 'react/jsx-runtime';
    const scope = ${JSON.stringify(` ${scope}`)};
    const scoped = (props) => {
      const names = props?.className;
      return typeof names === 'string' && !names.endsWith(scope) ? { ...props, className: names + scope } : props;
    };
    export const Fragment = runtime.Fragment;
    export const jsx = (type, props, key) => runtime.jsx(type, scoped(props), key);
    export const jsxs = (type, props, key) => runtime.jsxs(type, scoped(props), key);
    export const createElement = (type, props, ...children) => react.createElement(type, scoped(props), ...children);`;
  return {
    name: 'scoped JSX',
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${SCOPED_JSX}`) }, () => ({ path: 'jsx', namespace: 'scoped' }));
      build.onLoad({ filter: /./, namespace: 'scoped' }, () => ({ contents }));
    },
  };
}

/** The CSS for the Tailwind classes that these files name. */
export async function utilitiesFor(files: readonly string[], scope: string): Promise<string> {
  const [{ compile }, { Scanner }, { transform }] = await Promise.all([
    import('tailwindcss'),
    import('@tailwindcss/oxide'),
    import('esbuild'),
  ]);
  const scripts = files.filter((file) => /\.[cm]?[jt]sx?$/.test(file));
  const texts = await Promise.all(
    scripts.map(async (file) => ({ content: await readFile(file, 'utf8'), extension: extname(file).slice(1) })),
  );
  const css = (await compile(SOURCE, { loadStylesheet })).build(new Scanner({}).scanFiles(texts));
  return (await transform(withScope(css, scope), { loader: 'css', minify: true, target: BROWSERS })).code;
}

async function loadStylesheet(name: string) {
  const path = name === 'theme' ? hostFile('libs/react/src/theme.css') : hostRequire.resolve('tailwindcss/theme.css');
  return { path, base: dirname(path), content: await readFile(path, 'utf8') };
}

const SELECTOR = /^ *[.:a-z[].*\{$/gm;
const CLASS = /\.(?:\\[\da-f]{1,6} ?|\\.|[\w\u0080-\uffff-])+/g;

/** A selector's longest class is its utility: any other, such as `group`, is spelt out within that one's name. */
function withScope(css: string, scope: string): string {
  return css.replace(SELECTOR, (selector) => {
    const [utility] = (selector.match(CLASS) ?? []).toSorted((one, other) => other.length - one.length);
    return utility ? selector.replace(utility, () => `${utility}:where(.${scope})`) : selector;
  });
}
