import { cp, mkdir, readdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure } from '../failure';
import { asJsonFile, manifestIn } from './manifest';
import { npm } from './npm';

const ALWAYS_PACKED = ['README.md', 'LICENSE'];

/**
 * Packs the Rollbook in `source`, a built checkout or an installed package, into `target`. Gives the tarball's name.
 * It packs a copy in `scratch` with no `prepare` script, since npm 10 runs that even with --ignore-scripts.
 */
export async function packRollbook(source: string, scratch: string, target: string): Promise<string> {
  const manifest = manifestIn(source);
  delete manifest.scripts?.prepare;
  const packed = [...ALWAYS_PACKED, ...(manifest.files ?? []).map((pattern) => pattern.split('/')[0])];
  for (const name of (await readdir(source)).filter((name) => packed.includes(name))) {
    await cp(join(source, name), join(scratch, name), { recursive: true, dereference: true });
  }
  await writeFile(join(scratch, 'package.json'), asJsonFile(manifest));

  await npm(['pack', '--loglevel=error', '--pack-destination=.'], scratch);
  const tarball = (await readdir(scratch)).find((name) => name.endsWith('.tgz'));
  if (!tarball) throw new Failure('npm could not pack Rollbook, so nothing was written.');
  await mkdir(target, { recursive: true });
  await rename(join(scratch, tarball), join(target, tarball));
  return tarball;
}
