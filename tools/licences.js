import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './set-up.js';

const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The name, version and licence of each package that the files belong to, which a bundle of them must carry. */
export function licencesOf(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE.exec(file)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const read = (file) => readFileSync(join(root, folder, file), 'utf8').trim();
    const { name, version, license } = JSON.parse(read('package.json'));
    const texts = readdirSync(join(root, folder)).filter((file) => /^(licen[cs]e|notice)(?!s)/i.test(file));
    return [`# ${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
  });
  return `${[...new Set(notices)].sort().join('\n\n')}\n`;
}
