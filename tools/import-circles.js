// Fails if files in libs import each other in a circle, even for types alone. Nx checks the same between libraries.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { root } from './set-up.js';

const libs = join(root, 'libs');
const files = new Set(
  readdirSync(libs, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => join(libs, file)),
);

function importsOf(file) {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .flatMap(({ fileName }) => ['.ts', '.tsx', '/index.ts'].map((end) => join(dirname(file), fileName + end)))
    .filter((candidate) => files.has(candidate));
}

const visited = new Set();

function visit(file, path) {
  if (path.includes(file)) {
    const circle = [...path.slice(path.indexOf(file)), file].map((each) => relative(root, each));
    console.error(`These files import each other in a circle:\n  ${circle.join('\n  ')}`);
    process.exitCode = 1;
  } else if (!visited.has(file)) {
    visited.add(file);
    for (const imported of new Set(importsOf(file))) visit(imported, [...path, file]);
  }
}

for (const file of files) visit(file, []);
