import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@rollbook/harness';
import { getNamedType, isNonNullType, Kind, parse, print, separateOperations } from 'graphql';
import { parseValue, TypeInfo, visit, visitWithTypeInfo } from 'graphql';
import { callOf, sampleOf } from './sample-arguments';

const FOLDERS = ['libs/client/src', 'libs/terminal/src', 'apps/dashboard/src'];
const IN_CODE = /\bgraphql\(\s*(?:\/\*.*?\*\/\s*)?(?:`([^`]*)`|'([^']*)')/g;
const IN_DOCS = /```graphql\n([^`]+)```/g;

function textsIn(folder, file, pattern) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => file.test(name) && !/^generated\b/.test(name))
    .flatMap((name) => [...readFileSync(join(ROOT, folder, name), 'utf8').matchAll(pattern)])
    .map(([, one, other]) => one ?? other);
}

/** Every operation of the client, the terminal, the dashboard and the docs, each in a document with its fragments. */
export function ownOperations() {
  const ofCode = FOLDERS.flatMap((folder) =>
    Object.entries(separateOperations(parse(textsIn(folder, /\.tsx?$/, IN_CODE).join('\n')))),
  );
  // The examples of a game of one's own need that game.
  const ofDocs = textsIn('docs', /^(?!own-game).*\.md$/, IN_DOCS)
    .flatMap((text) => parse(text.replace(/(?<!")<[^>]+>/g, '1')).definitions)
    .map((definition, index) => [`example ${index + 1}`, { kind: Kind.DOCUMENT, definitions: [definition] }]);
  return [...ofCode, ...ofDocs];
}

/**
 * A query that asks all that an operation does, of the largest things in the world. What a mutation or a subscription
 * selects of a type is selected of the query that finds one of that type.
 */
export function asLargestQuery(document, schema, world) {
  const operation = document.definitions.find(({ kind }) => kind === Kind.OPERATION_DEFINITION);
  const fragments = document.definitions.filter((definition) => definition !== operation).map(print);
  const selections =
    operation.operation === 'query'
      ? operation.selectionSet.selections.map(print)
      : transplant(operation.selectionSet, schema.getRootType(operation.operation), schema, world);
  const [query] = Object.values(
    separateOperations(parse(`{ __typename ${selections.join(' ')} } ${fragments.join(' ')}`)),
  );
  return print(withSamples(query, operation.variableDefinitions ?? [], schema, world));
}

function transplant({ selections }, parent, schema, world) {
  const queries = schema.getQueryType().getFields();
  return selections.flatMap(({ name, selectionSet }) => {
    const type = getNamedType(parent.getFields?.()[name?.value]?.type);
    if (!type || !selectionSet) return [];
    const alias = `${parent.name}_${name.value}`;
    // An update that catches up has that many events.
    if (type.name === 'MatchEvent')
      return `${alias}: ${callOf(queries.match, world)} { events(first: 200) ${print(selectionSet)} }`;
    const finder = Object.values(queries).find((field) => getNamedType(field.type) === type);
    if (finder) return `${alias}: ${callOf(finder, world)} ${print(selectionSet)}`;
    return transplant(selectionSet, type, schema, world);
  });
}

/** Gives each variable a sample, and each id one of the world. Of those that may be left out, only `first` stays. */
function withSamples(document, variables, schema, world) {
  const info = new TypeInfo(schema);
  const isRequired = ({ name }) =>
    variables.some(({ variable, type }) => variable.name.value === name.value && type.kind === Kind.NON_NULL_TYPE);
  const visitor = {
    Directive: () => null,
    ObjectField: ({ value }) => (value.kind === Kind.VARIABLE ? null : undefined),
    Argument(node) {
      const argument = info.getArgument();
      const isPlaceholder = node.value.kind === Kind.STRING && node.value.value.startsWith('<');
      if (node.value.kind !== Kind.VARIABLE && !isPlaceholder && argument.name !== 'version') return undefined;
      const isWanted = isNonNullType(argument.type) || argument.name === 'first' || isRequired(node.value);
      if (!isWanted) return null;
      const isOurPage = argument.name === 'first' && info.getFieldDef().name === 'events';
      return { ...node, value: parseValue(isOurPage ? '1000' : sampleOf(argument, info.getFieldDef(), world)) };
    },
  };
  return visit(document, visitWithTypeInfo(info, visitor));
}
