import { Extensions } from '@nestjs/graphql';
import { defaultFieldResolver, isObjectType, type GraphQLFieldResolver, type GraphQLSchema } from 'graphql';
import { forbidden } from './errors';
import type { ApiRequest } from './request';

/** `owner` is for nullable fields of an account: they are null for anyone but its owner and admins. */
export const ACCESS_RULES = ['anyone', 'player', 'owner', 'admin'] as const;
export type AccessRule = (typeof ACCESS_RULES)[number];

/** States who may use a field. On a type, it covers the fields that have no resolver of their own. */
export const Access = (access: AccessRule) => Extensions({ access });

/**
 * For a mutation that does nothing before it has executed a command as `request.sender`. The commit then confirms
 * that the caller's account is unchanged, so its token is taken from the cache, with no query.
 */
export const ConfirmsCaller = () => Extensions({ confirmsCaller: true });

/**
 * For a field resolver that is open to anyone and never looks at the caller, so that spectators who select it can share
 * one answer. An open field with no resolver of its own needs no mark.
 */
export const SameForEveryone = () => Extensions({ sameForEveryone: true });

type Marked = { readonly extensions: Readonly<Record<string, unknown>> } | null | undefined;

export const confirmsCaller = (field: Marked) => field?.extensions.confirmsCaller === true;
export const isSameForEveryone = (field: Marked) => field?.extensions.sameForEveryone === true;

type Resolve = GraphQLFieldResolver<unknown, ApiRequest>;

/**
 * Puts each field behind its rule, and throws for a field that has none. This wraps the finished schema, because
 * Nest's guards skip field resolvers and generated fields. `resolved` names the fields with resolvers, as `Type.field`.
 */
export function enforceAccess(schema: GraphQLSchema, resolved: ReadonlySet<string>): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || type.name.startsWith('__')) continue;
    for (const field of Object.values(type.getFields())) {
      const name = `${type.name}.${field.name}`;
      const stated = field.extensions.access ?? (resolved.has(name) ? undefined : type.extensions.access);
      const rule = ACCESS_RULES.find((known) => known === stated);
      if (!rule) throw new Error(`${name} does not state who may use it.`);
      const sameForEveryone = rule === 'anyone' && (isSameForEveryone(field) || !resolved.has(name));
      field.extensions = { ...field.extensions, access: rule, sameForEveryone };
      if (rule === 'anyone') continue;
      field.resolve = guarded(rule, field.resolve ?? defaultFieldResolver);
      field.subscribe &&= guarded(rule, field.subscribe);
    }
  }
}

function guarded(rule: Exclude<AccessRule, 'anyone'>, resolve: Resolve): Resolve {
  return (source, args, request, info) => {
    if (rule === 'owner') {
      const { caller } = request;
      if (!caller?.admin && !(caller && hasId(source, caller.id))) return null;
    } else if (!request.player.admin && rule === 'admin') throw forbidden('Only admins may do that.');
    return resolve(source, args, request, info);
  };
}

function hasId(source: unknown, id: string): boolean {
  return typeof source === 'object' && source !== null && 'id' in source && source.id === id;
}
