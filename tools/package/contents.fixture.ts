import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

/** The paths of a package's own files. */
export const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === 'node_modules') return [];
    return entry.isDirectory() ? filesIn(join(folder, entry.name)).map((path) => `${entry.name}/${path}`) : entry.name;
  });

/** Its package.json, less the scripts, which only a checkout runs, and the hash of each other file. */
export function contentsOf(folder) {
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const hashes = filesIn(folder).map((path) => [path, hash('sha1', readFileSync(join(folder, path)))]);
  return { ...Object.fromEntries(hashes), 'package.json': manifest };
}

/** The links of all its Markdown that lead to no address of the web, with whether their file is in the package. */
export function linksIn(folder) {
  return filesIn(folder)
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) => {
      const prose = readFileSync(join(folder, page), 'utf8').replace(/^```.*?^```|`[^`\n]+`/gms, '');
      return [...prose.matchAll(/(?:\]\(|^\[[^\]]+\]: |\b(?:src|href)=")(?!\w+:)([^\s)"#]+)/gm)].map(([, target]) => {
        const file = join(folder, dirname(page), target);
        return { page, target, isShipped: existsSync(file) && !relative(folder, file).startsWith('..') };
      });
    });
}
