import { GraphQLScalarType, Kind } from 'graphql';
import { GraphQLDateTimeISO, GraphQLJSON, GraphQLSafeInt } from 'graphql-scalars';
import { badInput } from './errors';

function named(scalar: GraphQLScalarType, name: string, description: string): GraphQLScalarType {
  return new GraphQLScalarType({ ...scalar.toConfig(), name, description, specifiedByURL: undefined });
}

export const Json = named(GraphQLJSON, 'JSON', 'Any JSON value.');

/** The library calls a fraction an unsafe integer, which tells a player nothing. */
export const SafeInt = new GraphQLScalarType({
  ...named(GraphQLSafeInt, 'SafeInt', 'A whole number that fits in a double: up to 2^53 - 1.').toConfig(),
  parseValue(value) {
    if (typeof value === 'number') demandWhole(value);
    return GraphQLSafeInt.parseValue(value);
  },
  parseLiteral(node) {
    if (node.kind === Kind.FLOAT) demandWhole(Number(node.value));
    return GraphQLSafeInt.parseLiteral(node);
  },
});

function demandWhole(value: number): void {
  if (!Number.isInteger(value)) throw badInput(`${value} is not a whole number.`, 'FRACTIONAL_NUMBER');
}

/** Resolvers give a Date or milliseconds since 1970, and get a Date. */
export const DateTime = new GraphQLScalarType({
  ...named(GraphQLDateTimeISO, 'DateTime', 'An instant in RFC 3339, such as 2026-01-01T12:00:00.000Z.').toConfig(),
  serialize: (value) => GraphQLDateTimeISO.serialize(typeof value === 'number' ? new Date(value) : value),
});
