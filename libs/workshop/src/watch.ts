import { once } from 'node:events';
import { relative, sep } from 'node:path';
import { watch } from 'chokidar';

/** An editor may save in several steps, and chokidar tells only the first change of a file in any 50 ms. */
const SETTLE_MS = 60;

/** Calls `onSave` after files have changed, one call at a time. It gives further files to watch. */
export async function watchGame(path: string, root: string, onSave: () => Promise<readonly string[]>) {
  // A log may be the workshop's own output, and each line of that would be a save.
  const ignored = (file: string) =>
    relative(root, file)
      .split(sep)
      .some((part) => /^(\.[^.]|node_modules$)|\.log$/.test(part));
  const watcher = watch(path, { ignored, ignoreInitial: true, ignorePermissionErrors: true, atomic: false });
  const watched = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let latest = Promise.resolve();
  let isQueued = false;

  async function take() {
    isQueued = false;
    const added = (await onSave()).filter((file) => !watched.has(file) && !file.startsWith(path + sep));
    for (const file of added) watched.add(file);
    if (!watcher.closed) watcher.add(added);
  }

  function queue() {
    if (!isQueued) latest = latest.then(take);
    isQueued = true;
    return latest;
  }

  watcher.on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(() => void queue(), SETTLE_MS);
  });
  // Only then is the folder read, so that no save falls between the two.
  await once(watcher, 'ready');
  await queue();
  return async () => {
    clearTimeout(timer);
    await Promise.all([watcher.close(), latest]);
  };
}
