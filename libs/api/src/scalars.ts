import { GraphQLScalarType } from 'graphql';
import { GraphQLDateTimeISO, GraphQLJSON, GraphQLSafeInt } from 'graphql-scalars';

function named(scalar: GraphQLScalarType, name: string, description: string): GraphQLScalarType {
  return new GraphQLScalarType({ ...scalar.toConfig(), name, description, specifiedByURL: undefined });
}

export const Json = named(GraphQLJSON, 'JSON', 'Any JSON value.');
export const SafeInt = named(GraphQLSafeInt, 'SafeInt', 'A whole number that fits in a double: up to 2^53 - 1.');

/** Resolvers give a Date or milliseconds since 1970, and get a Date. */
export const DateTime = new GraphQLScalarType({
  ...named(GraphQLDateTimeISO, 'DateTime', 'An instant in RFC 3339, such as 2026-01-01T12:00:00.000Z.').toConfig(),
  serialize: (value) => GraphQLDateTimeISO.serialize(typeof value === 'number' ? new Date(value) : value),
});
