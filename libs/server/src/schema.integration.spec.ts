import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { ROOT, startNode } from '@rollbook/harness';
import {
  isEnumType,
  isInputObjectType,
  isObjectType,
  isSpecifiedScalarType,
  lexicographicSortSchema,
  printSchema,
} from 'graphql';

const FILE = join(ROOT, 'schema.graphql');

describe('the GraphQL schema', () => {
  let schema;
  beforeAll(async () => {
    ({ schema } = (await startNode()).app.get(GraphQLSchemaHost));
  });

  it('is the one in schema.graphql, which `npm run schema` writes', () => {
    const served = `${printSchema(lexicographicSortSchema(schema))}\n`;
    expect(readFileSync(FILE, 'utf8')).toBe(served);
  });

  it('has no enum twice under two names', () => {
    const enums = Object.values(schema.getTypeMap()).filter(isEnumType);
    const valuesOf = (type) =>
      type
        .getValues()
        .map(({ name }) => name)
        .sort()
        .join();
    const twins = enums.filter((one) => enums.some((other) => other !== one && valuesOf(other) === valuesOf(one)));
    expect(twins.map(({ name }) => name)).toEqual([]);
  });

  it('describes every type and field', () => {
    const undescribed = Object.values(schema.getTypeMap())
      .filter((type) => !type.name.startsWith('__') && !isSpecifiedScalarType(type))
      .flatMap((type) => {
        const fields = isObjectType(type) || isInputObjectType(type) ? Object.values(type.getFields()) : [];
        return [
          ...(type.description ? [] : [type.name]),
          ...fields.filter(({ description }) => !description).map(({ name }) => `${type.name}.${name}`),
        ];
      });
    expect(undescribed).toEqual([]);
  });
});
