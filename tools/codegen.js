// Gives each folder below a generated/ folder with the types of its own GraphQL operations, from schema.graphql.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './set-up.js';

/** A game's folder that has operations imports only their types, through its operation.ts. */
const GAMES = readdirSync(join(root, 'libs/games'))
  .map((id) => `libs/games/${id}`)
  .filter((folder) => existsSync(join(root, folder, 'operation.ts')));
const FOLDERS = ['libs/client/src', 'libs/react/src', 'libs/terminal/src', 'apps/dashboard/src', ...GAMES];
const SHARED_INPUTS = ['schema.graphql', 'tools/codegen.js', 'package-lock.json'];

const PRESET = {
  preset: 'client',
  presetConfig: { fragmentMasking: false },
  config: {
    documentMode: 'string',
    enumsAsTypes: true,
    useTypeImports: true,
    strictScalars: true,
    scalars: { JSON: 'unknown', DateTime: 'string', SafeInt: 'number' },
  },
};

const read = (file) => readFileSync(join(root, file), 'utf8');

for (const folder of FOLDERS.filter((name) => existsSync(join(root, name)))) {
  const documents = readdirSync(join(root, folder), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && !/^generated\b|\.(spec|fixture)\.ts$/.test(name))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((file) => operationsIn(file).length > 0)
    .sort();
  const inputs = [...SHARED_INPUTS.map(read), ...documents.flatMap(operationsIn)];
  const hash = createHash('sha256').update(inputs.join('\n')).digest('hex');
  const stamp = `${folder}/generated/.stamp`;
  if (existsSync(join(root, stamp)) && read(stamp) === hash) continue;

  try {
    await generateFor(folder, documents);
    writeFileSync(join(root, stamp), hash);
  } catch (error) {
    console.error(`The operations of ${folder} do not fit schema.graphql: ${error.message}`);
    process.exitCode = 1;
  }
}

/** Only these count as a change, so that editing the code around an operation costs nothing. */
function operationsIn(file) {
  return read(file).match(/(\bgraphql\(|\/\* GraphQL \*\/)\s*(`[^`]*`|'[^']*')/g) ?? [];
}

async function generateFor(folder, files) {
  // Loading it takes longer than finding that nothing has changed.
  const { generate } = await import('@graphql-codegen/cli');
  // These are globs, and Next.js puts brackets in the names of folders.
  const documents = files.map((file) => file.replace(/[()[\]]/g, '[$&]'));
  await generate({
    cwd: root,
    schema: 'schema.graphql',
    silent: true,
    ignoreNoDocuments: true,
    generates: { [`${join(root, folder)}/generated/`]: { ...PRESET, documents } },
  });
}
