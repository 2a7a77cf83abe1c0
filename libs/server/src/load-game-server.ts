import * as common from '@nestjs/common';
import * as cqrs from '@nestjs/cqrs';
import * as nestGraphql from '@nestjs/graphql';
import { FolderError, loadPart, type GameFiles } from '@rollbook/folders';
import * as graphql from 'graphql';
import * as kysely from 'kysely';
import * as client from 'rollbook/client';
import * as engine from 'rollbook/engine';
import * as server from 'rollbook/server';
import * as z from 'zod';

/** A second copy of any of these would not work with the host's. */
const SHARED = {
  '@nestjs/common': common,
  '@nestjs/cqrs': cqrs,
  '@nestjs/graphql': nestGraphql,
  graphql,
  kysely,
  'rollbook/client': client,
  'rollbook/engine': engine,
  'rollbook/server': server,
  zod: z,
};

const method = z.custom((value) => typeof value === 'function', 'must be a function');
const listOf = (part: z.ZodType) => z.array(part).optional();

const serverSchema = z.strictObject({
  providers: listOf(method),
  projections: listOf(
    z.object({
      name: z.string().regex(/^[a-z][a-z_]{0,39}$/, 'must be up to 40 lower-case letters and underscores'),
      version: z.union([z.number(), z.string()]),
      tables: z.string(),
      apply: method,
    }),
  ),
  timers: listOf(z.object({ kind: z.string() })),
  checks: listOf(z.object({ name: z.string(), run: method })),
  exportAccount: method.optional(),
  demo: method.optional(),
});

function isServer(value: unknown): value is server.GameServer {
  return serverSchema.safeParse(value).success;
}

/** Runs a folder's server.ts, if it has one. It has had no type check. */
export async function loadGameServer(files: GameFiles): Promise<server.GameServer | undefined> {
  const exported = await loadPart(files, 'server', SHARED);
  if (exported === undefined) return undefined;
  const given = z.object({ default: z.unknown() }).safeParse(exported).data?.default;
  if (isServer(given)) return given;
  const { error } = serverSchema.safeParse(given);
  const problem = given && error ? engine.explainIssues(error) : 'Write `export default defineServer({ ... })`.';
  throw new FolderError(`${files.folder.name}/server.ts`, problem);
}
