// Gives each folder below a generated/ folder with the types of its own GraphQL operations, from schema.graphql.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './set-up.js';

/** A game's folder that has operations imports only their types, through its operation.ts. */
const GAMES = readdirSync(join(root, 'libs/games'))
  .map((id) => `libs/games/${id}`)
  .filter((folder) => existsSync(join(root, folder, 'operation.ts')));
const FOLDERS = ['libs/client/src', 'libs/react/src', 'libs/terminal/src', 'apps/dashboard/src', ...GAMES];
const SHARED_INPUTS = ['schema.graphql', 'tools/codegen.js', 'package-lock.json'];

const PRESET = {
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
  const operations = readdirSync(join(root, folder), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && !/^generated\b|\.(spec|fixture)\.ts$/.test(name))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .sort()
    .flatMap(operationsIn);
  const inputs = [...SHARED_INPUTS.map(read), ...operations.map(({ rawSDL }) => rawSDL)];
  const hash = createHash('sha256').update(inputs.join('\n')).digest('hex');
  const stamp = `${folder}/generated/.stamp`;
  if (existsSync(join(root, stamp)) && read(stamp) === hash) continue;

  try {
    await generateFor(folder, operations);
    writeFileSync(join(root, stamp), hash);
  } catch (error) {
    console.error(`The operations of ${folder} do not fit schema.graphql: ${error.message}`);
    process.exitCode = 1;
  }
}

/**
 * Only these count as a change, so that editing the code around an operation costs nothing. What an operation
 * interpolates is a fragment, which is found where it is written.
 */
function operationsIn(file) {
  const literals = read(file).matchAll(/(?:\bgraphql\(|\/\* GraphQL \*\/)\s*(`[^`]*`|'[^']*')/g);
  return [...literals].map(([, literal]) => ({
    location: file,
    rawSDL: literal.slice(1, -1).replace(/\$\{.*?\}/g, ''),
  }));
}

async function generateFor(folder, operations) {
  // Loading these takes longer than finding that nothing has changed.
  const { codegen } = await import('@graphql-codegen/core');
  const { preset } = await import('@graphql-codegen/client-preset');
  const { buildASTSchema, parse, Source } = await import('graphql');

  const schema = parse(read('schema.graphql'));
  const files = await preset.buildGeneratesSection({
    ...PRESET,
    baseOutputDir: `${join(root, folder)}/generated/`,
    schema,
    schemaAst: buildASTSchema(schema),
    documents: operations.map((each) => ({ ...each, document: parse(new Source(each.rawSDL, each.location)) })),
    plugins: [],
    pluginMap: {},
  });
  mkdirSync(join(root, folder, 'generated'), { recursive: true });
  for (const file of files) writeFileSync(file.filename, await codegen(file));
}
