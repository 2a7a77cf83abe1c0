import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { CannotStart, codeOf, messageOf } from '@rollbook/event-store';
import type { Settings } from '../settings';
import { DEFAULT_LOGO, logoIn, type Logo } from './logo';
import { bindingColourIn, styleSheetIn } from './style-sheet';

const MAX_MEBIBYTES = 5;

/** How the operator has made the site look. */
export interface Branding {
  readonly logo: Logo;
  readonly css: string | null;
  /** That of the pages' header, for a phone's own bar and for the ground of its icon. */
  readonly colour: string;
}

export async function readBranding({ site }: Settings): Promise<Branding> {
  const logo = site.logo ? await fromFile('ROLLBOOK_SITE_LOGO', site.logo, logoIn) : DEFAULT_LOGO;
  const css = site.css ? await fromFile('ROLLBOOK_SITE_CSS', site.css, styleSheetIn) : null;
  return { logo, css, colour: bindingColourIn(css ?? '') };
}

async function fromFile<Part>(setting: string, given: string, read: (bytes: Buffer, path: string) => Promise<Part>) {
  const path = resolve(given);
  try {
    const found = await stat(path);
    if (!found.isFile()) throw new Error('It is not a file.');
    if (found.size > MAX_MEBIBYTES * 2 ** 20) throw new Error(`It is larger than ${MAX_MEBIBYTES} MiB.`);
    return await read(await readFile(path), path);
  } catch (error) {
    const why = codeOf(error) === 'ENOENT' ? 'There is no such file.' : messageOf(error);
    throw new CannotStart(`${setting} cannot be ${path}. ${why}`);
  }
}
