import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const everyName = (modules) =>
  Object.entries(modules).flatMap(([module, names]) => [module, ...names.map((name) => `${name} of ${module}`)]);

it('lends stored screens every module and name that a release has lent them', () => {
  const pinned = everyName(JSON.parse(readFileSync(join(__dirname, 'screen-imports.json'), 'utf8')));
  const supplied = new Set(
    everyName(JSON.parse(execFileSync(process.execPath, [join(__dirname, 'supplied-names.js')]))),
  );

  expect(pinned).toEqual(expect.arrayContaining(['react', 'Grid of rollbook/react', 'range of rollbook/engine']));
  expect(pinned.filter((name) => !supplied.has(name))).toEqual([]);
});
