import { getNamedType, isEnumType, isListType, isNonNullType, getNullableType } from 'graphql';
import type { GraphQLArgument, GraphQLField } from 'graphql';
import { BEFORE_A_SNAPSHOT, type World } from './world';

export type Field = GraphQLField<unknown, unknown>;

/** A literal for an argument that names something in the world, or that asks for as much as it may. */
export function sampleOf({ name, type, description }: GraphQLArgument, field: Field, { ids }: World): string {
  const named = getNamedType(type);
  if (isListType(getNullableType(type))) return '[]';
  if (isEnumType(named)) return named.getValues().at(-1)?.name ?? '';
  if (name === 'first') return /at most (\d+)/i.exec(description ?? '')?.[1] ?? '100';
  if (name === 'version') return String(BEFORE_A_SNAPSHOT);
  if (name === 'game')
    return /score|daily/i.test(field.name) ? '"crawler"' : field.name === 'matches' ? '"conquest"' : '"shelfie"';
  if (named.name === 'ID') {
    const kinds = name === 'id' ? [getNamedType(field.type).name, field.name] : [name.replace(/Id$/, '')];
    const kind = Object.keys(ids).find((known) => kinds.some((wanted) => wanted.toLowerCase().includes(known)));
    return JSON.stringify(ids[kind ?? 'match']);
  }
  return { Int: '1', SafeInt: '1', Float: '1', Boolean: 'true' }[named.name] ?? '"a"';
}

/** A field with the arguments that it needs, and its largest page. Of matches it lists the long ones. */
export function callOf(field: Field, world: World): string {
  const given = field.args.filter(
    ({ name, type }) => name === 'first' || (name === 'game' && field.name === 'matches') || isNonNullType(type),
  );
  const list = given.map((argument) => `${argument.name}: ${sampleOf(argument, field, world)}`).join(', ');
  return list ? `${field.name}(${list})` : field.name;
}
