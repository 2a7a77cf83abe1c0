import { Visitor } from '@rollbook/harness';
import { sql } from 'kysely';

export const ME = '{ me { id name email emailConfirmed guest hasPassword identities { subject } } }';
export const SIGN_IN = '{ token account { id name email } }';

export function mutation(name, args = {}, selection = '') {
  const given = Object.entries(args).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return `mutation { ${name}${given.length > 0 ? `(${given.join(', ')})` : ''} ${selection} }`;
}

/** Sends a mutation that signs in, and gives the visitor that it makes. */
export async function enter(visitor, name, args) {
  const { token, account } = await visitor.ask(mutation(name, args, SIGN_IN));
  return new Visitor(visitor.url, token, account);
}

export async function apiTokenOf(player) {
  const { token } = await player.ask(mutation('createApiToken', { name: 'bot' }, '{ token }'));
  return new Visitor(player.url, token, player.account);
}

export const rowsIn = async ({ store }, text) => (await sql.raw(text).execute(store.sql)).rows;

/** Every row of every table. */
export async function dumpOf(node) {
  const tables = await rowsIn(
    node,
    `select format('%I.%I', schemaname, tablename) as name from pg_tables
    where schemaname not in ('pg_catalog', 'information_schema')`,
  );
  return JSON.stringify(await Promise.all(tables.map(({ name }) => rowsIn(node, `select * from ${name}`))));
}
