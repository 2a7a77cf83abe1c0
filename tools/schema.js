// Writes schema.graphql from what the built server says of itself.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildClientSchema, getIntrospectionQuery, lexicographicSortSchema, printSchema } from 'graphql';
import { withBuiltServer } from './built-server.js';
import { root } from './set-up.js';

const WHOLE = { specifiedByUrl: true, directiveIsRepeatable: true, inputValueDeprecation: true, oneOf: true };

await withBuiltServer(async ({ ask }) => {
  const schema = buildClientSchema(await ask(getIntrospectionQuery(WHOLE)));
  writeFileSync(join(root, 'schema.graphql'), `${printSchema(lexicographicSortSchema(schema))}\n`);
});
