import { Injectable } from '@nestjs/common';
import { badInput, type Maybe } from '@rollbook/api';
import { commitmentOf, hashText, seedOf, type Seed, type Terms } from 'rollbook/engine';
import { EventStore } from '@rollbook/event-store';
import DataLoader from 'dataloader';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { Chance } from './chance';

const MAX_ENTROPY_LENGTH = 1024;

export const ENTROPY_DESCRIPTION =
  'Any text. Its hash goes into the seed, so that the server alone cannot choose the dice.';

export function hashedEntropy(entropy: Maybe<string>): string | null {
  if (entropy == null) return null;
  if (entropy.length > MAX_ENTROPY_LENGTH) throw badInput(`Entropy can have at most ${MAX_ENTROPY_LENGTH} characters.`);
  return hashText(entropy);
}

/** Match secrets are rows, each found by its commitment, which is all that events hold. */
@Injectable()
export class Secrets {
  readonly #seeds = new LRUCache<string, Seed>({ max: 20_000 });
  /** Matches that start together share their queries. */
  readonly #writer = new DataLoader((secrets: readonly string[]) => this.#writeAll(secrets), { cache: false });
  readonly #reader = new DataLoader((commitments: readonly string[]) => this.#readAll(commitments), { cache: false });

  constructor(
    private readonly store: EventStore,
    private readonly chance: Chance,
  ) {}

  /** Stores a new secret, and returns its commitment. */
  draw(): Promise<string> {
    return this.#writer.load(this.chance.secret());
  }

  /** The one commitment of a day's challenge, drawn by whoever comes first. */
  async ofDay(game: string, day: string): Promise<string> {
    const known = sql<{
      commitment: string;
    }>`select commitment from daily_secrets where game = ${game} and day = ${day}`;
    const [row] = (await known.execute(this.store.sql)).rows;
    if (row) return row.commitment;
    const drawn = await this.draw();
    await sql`insert into daily_secrets values (${game}, ${day}, ${drawn}) on conflict do nothing`.execute(
      this.store.sql,
    );
    return (await known.execute(this.store.sql)).rows[0]?.commitment ?? drawn;
  }

  read(commitment: string): Promise<string> {
    return this.#reader.load(commitment);
  }

  async seedOf({ id, commitment, entropy }: Terms): Promise<Seed> {
    const seed = this.#seeds.get(id) ?? seedOf(await this.read(commitment), entropy);
    this.#seeds.set(id, seed);
    return seed;
  }

  async #writeAll(secrets: readonly string[]): Promise<string[]> {
    const commitments = secrets.map((secret) => commitmentOf(secret));
    await sql`insert into match_secrets select * from unnest(${commitments}::text[], ${secrets}::text[])`.execute(
      this.store.sql,
    );
    return commitments;
  }

  async #readAll(commitments: readonly string[]): Promise<(string | Error)[]> {
    const { rows } = await sql<{ commitment: string; secret: string }>`
      select commitment, secret from match_secrets where commitment = any(${commitments})`.execute(this.store.sql);
    const secrets = new Map(rows.map(({ commitment, secret }) => [commitment, secret]));
    return commitments.map(
      (each) => secrets.get(each) ?? new Error(`The secret of the commitment ${each} is missing.`),
    );
  }
}
