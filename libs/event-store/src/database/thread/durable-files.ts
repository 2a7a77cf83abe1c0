import { chmodSync, closeSync, fsyncSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { codeOf } from '../errors';

/** The parts of Emscripten's NODEFS that its types leave out. */
declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the way to add to a global namespace
  namespace Emscripten {
    interface FileSystemType {
      stream_ops: { fsync?: (stream: { nfd: number; node: { isFolder: boolean } }) => number };
      node_ops: { setattr: (node: unknown, attributes: { mode?: number }) => void };
      tryFSOperation(operation: () => void): void;
    }
  }
}

/** Windows cannot sync a folder. */
const SYNCS_FOLDERS = process.platform !== 'win32';

/** PGlite's own file system answers `fsync` without doing it, and makes files that any user can read. */
export class SyncingFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push(({ NODEFS }) => {
      NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        if (SYNCS_FOLDERS || !node.isFolder) NODEFS.tryFSOperation(() => fsyncSync(nfd));
        return 0;
      };
      const { setattr } = NODEFS.node_ops;
      NODEFS.node_ops.setattr = (node, { mode, ...others }) =>
        setattr(node, mode === undefined ? others : { mode: mode & ~0o077, ...others });
    });
    return { emscriptenOpts };
  }
}

/** Puts a folder and all in it on the disk, and closes them to other users. */
export function syncAndMakePrivate(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) syncAndMakePrivate(path);
    else if (entry.isFile()) {
      chmodSync(path, 0o600);
      sync(path, 'r+');
    }
  }
  chmodSync(folder, 0o700);
  syncFolder(folder);
}

/** Makes the names in a folder outlive a power cut. Like PostgreSQL, it passes over one that cannot be synced at all. */
export function syncFolder(folder: string): void {
  try {
    if (SYNCS_FOLDERS) sync(folder, 'r');
  } catch (error) {
    if (!['EACCES', 'EBADF', 'EINVAL'].includes(codeOf(error) ?? '')) throw error;
  }
}

function sync(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
