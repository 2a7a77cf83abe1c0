import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { decodeText } from '@rollbook/text';
import { z } from 'zod';
import { FolderError } from './folder-error';
import { hostPackageFolders } from './host';

/** The source of a game. All paths are absolute. */
export interface GameFolder {
  /** As the user wrote it, for messages. */
  readonly name: string;
  readonly root: string;
  readonly description?: string;
  readonly rules: string;
  readonly screen?: string;
  readonly pages?: string;
  readonly cover?: string;
  readonly terminal?: string;
  readonly server?: string;
  readonly builds?: string;
}

const EXTENSIONS = ['ts', 'tsx', 'js', 'jsx', 'mts', 'mjs', 'cjs'];

/** `name` is a folder, a single file of rules, or an installed package. */
export function findFolder(name: string): GameFolder {
  const path = realpathSync(locate(name));
  if (!statSync(path).isDirectory()) return { name, root: dirname(path), rules: path };

  const part = (stem: string, extensions = EXTENSIONS) =>
    extensions.map((extension) => join(path, `${stem}.${extension}`)).find((file) => existsSync(file));
  const rules = part('game');
  if (!rules) throw new FolderError(name, 'This folder has no game.ts.');
  return {
    name,
    root: path,
    description: descriptionIn(part('package', ['json'])),
    rules,
    screen: part('screen'),
    pages: part('pages'),
    cover: part('cover', ['svg']),
    terminal: part('terminal'),
    server: part('server'),
    builds: join(path, 'builds'),
  };
}

function locate(name: string): string {
  const isPackageName = /^(@[\w.-]+\/)?\w[\w.-]*$/.test(name);
  const installedIn = isPackageName
    ? [...(createRequire(resolve('_')).resolve.paths(name) ?? []), ...hostPackageFolders()]
    : [];
  const path = ['.', ...installedIn].map((folder) => resolve(folder, name)).find((place) => existsSync(place));
  if (!path) throw new FolderError(name, 'There is no such folder, file or installed package.');
  return path;
}

function descriptionIn(manifest: string | undefined): string | undefined {
  if (!manifest) return undefined;
  try {
    const fields: unknown = JSON.parse(decodeText(readFileSync(manifest)));
    return z.object({ description: z.string() }).safeParse(fields).data?.description;
  } catch {
    throw new FolderError(manifest, 'It is not JSON.');
  }
}
