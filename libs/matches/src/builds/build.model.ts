import { Field, ID, ObjectType } from '@nestjs/graphql';
import { Access, DateTime, namesNothing } from '@rollbook/api';
import type { Sql } from '@rollbook/event-store';
import { buildTables, type BuildTables } from './tables';

@ObjectType('Build', { description: "One version of a game's rules, as the store keeps it." })
@Access('anyone')
export class BuildModel {
  constructor(readonly row: BuildTables['builds']) {}

  @Field(() => ID, { description: 'The id of its game.' })
  get gameId() {
    return this.row.game;
  }

  @Field(() => String, { description: 'SHA-256 of its file, in hex.' })
  get hash() {
    return this.row.hash;
  }

  @Field(() => Boolean, { description: 'Whether anyone may download it. Admins always may.' })
  get open() {
    return this.row.open;
  }

  @Field(() => String, { description: 'The path on this server of its file, which `--game` takes.' })
  get download() {
    return `/builds/${this.row.game}/${this.row.hash}`;
  }

  @Field(() => DateTime, { description: 'When a node first served it.' })
  get firstSeenAt() {
    return this.row.first_seen;
  }
}

export async function findBuild(db: Sql, game: string, hash: string): Promise<BuildModel | null> {
  if (namesNothing(game, hash)) return null;
  const row = await buildTables(db)
    .selectFrom('builds')
    .selectAll()
    .where('game', '=', game)
    .where('hash', '=', hash)
    .executeTakeFirst();
  return row ? new BuildModel(row) : null;
}
