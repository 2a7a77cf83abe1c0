// Loaded into a server with --require: a disk under ROLLBOOK_DATA that can fill up, break, or lose power.
// It takes its orders from the file `orders` in the folder DISK_MODEL, and counts syncs in `syncs`. See src/disk.ts.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { join, resolve } = require('node:path');

const SECTOR = 4096;
const { openSync, closeSync, writeSync, fsyncSync } = fs;
const dataFolder = resolve(process.env.ROLLBOOK_DATA);
const [ordersFile, syncsFile] = ['orders', 'syncs'].map((name) => join(process.env.DISK_MODEL, name));

/** The paths of open files on the disk, by descriptor. */
const paths = new Map();
/** By inode: what the disk still holds in each sector that has been written since the file's last sync. */
const unsynced = new Map();
let stepsSinceOrder = 0;

fs.openSync = (path, ...rest) => {
  const descriptor = openSync(path, ...rest);
  if (String(path).startsWith(dataFolder)) paths.set(descriptor, path);
  return descriptor;
};

fs.closeSync = (descriptor) => {
  paths.delete(descriptor);
  closeSync(descriptor);
};

fs.writeSync = (descriptor, ...rest) => {
  const [, , length, position] = rest;
  if (paths.has(descriptor) && typeof position === 'number') {
    const { ino, size } = fs.fstatSync(descriptor);
    const { full } = obey();
    if (full === 'for every write' || (full && position + length > size)) throw failure('ENOSPC');
    keepOldSectors(ino, paths.get(descriptor), position, length);
  }
  return writeSync(descriptor, ...rest);
};

fs.fsyncSync = (descriptor) => {
  if (!paths.has(descriptor)) return fsyncSync(descriptor);
  if (obey().broken) throw failure('EIO');
  const { ino } = fs.fstatSync(descriptor);
  if (unsynced.has(ino)) closeSync(unsynced.get(ino).descriptor);
  unsynced.delete(ino);
  fs.appendFileSync(syncsFile, '.');
};

syncBuiltinESMExports();

function obey() {
  const orders = JSON.parse(fs.readFileSync(ordersFile, 'utf8'));
  if (orders.cut && stepsSinceOrder++ >= orders.cut.afterSteps) cutPower(orders.cut.keepEvery);
  return orders;
}

function keepOldSectors(inode, path, position, length) {
  if (!unsynced.has(inode)) unsynced.set(inode, { descriptor: openSync(path, 'r+'), sectors: new Map() });
  const { descriptor, sectors } = unsynced.get(inode);
  for (let start = position - (position % SECTOR); start < position + length; start += SECTOR) {
    if (sectors.has(start)) continue;
    sectors.set(start, Buffer.alloc(SECTOR));
    fs.readSync(descriptor, sectors.get(start), 0, SECTOR, start);
  }
}

function cutPower(keepEvery) {
  let count = 0;
  for (const { descriptor, sectors } of unsynced.values()) {
    const { size } = fs.fstatSync(descriptor);
    for (const [start, old] of sectors) {
      const kept = keepEvery && ++count % keepEvery === 0;
      if (!kept && start < size) writeSync(descriptor, old, 0, Math.min(SECTOR, size - start), start);
    }
  }
  process.kill(process.pid, 'SIGKILL');
}

function failure(code) {
  return Object.assign(new Error(code), { code });
}
