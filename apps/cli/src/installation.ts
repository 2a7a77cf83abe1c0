import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';

const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** The folder of Rollbook's package.json, in a checkout and when installed. */
export const packageFolder = beside('../..');

/** What the bundler noted beside this program. */
export const build = z
  .object({ version: z.string(), hash: z.string() })
  .parse(JSON.parse(readFileSync(beside('./build.json'), 'utf8')));

/** The compiled folders of the games that ship with Rollbook, by id. */
export const defaultGames = new Map(
  z
    .array(z.string())
    .parse(JSON.parse(readFileSync(beside('../games/defaults.json'), 'utf8')))
    .map((id) => [id, beside(`../games/${id}`)]),
);

/** The built dashboard. */
export const pages = existsSync(beside('../dashboard')) ? beside('../dashboard') : undefined;

/** The built page of `rollbook dev`, and the program that serves its site. */
export const workshopFiles = { pages: beside('../workshop'), site: beside('./dev-site.js') };
