import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { EventStore, found, notFound } from 'rollbook/server';
import { CharacterModel, type CharacterSummary } from './character.model';
import { charactersProjection } from './characters.projection';
import { Lives } from './lives';
import { characterTables, type CharacterRow } from './tables';
import DataLoader from 'dataloader';

/** Finds characters in the read model. Look-ups in the same tick are batched into one query. */
@Injectable()
export class Characters {
  readonly #loader = new DataLoader((ids: readonly string[]) => this.#readAll(ids), { cache: false });

  constructor(
    private readonly store: EventStore,
    private readonly lives: Lives,
  ) {}

  /** For an id that an event or a read model names. */
  async get(id: string): Promise<CharacterModel> {
    return this.of(await this.row(id));
  }

  row(id: string): Promise<CharacterRow> {
    return this.#loader.load(id);
  }

  of(summary: CharacterSummary): CharacterModel {
    return new CharacterModel(summary, async (pace) => found(await this.lives.find(summary.id, pace), 'character'));
  }

  async #readAll(ids: readonly string[]): Promise<(CharacterRow | Error)[]> {
    const rows = await characterTables(await this.store.read(charactersProjection))
      .selectFrom('characters')
      .selectAll()
      .where('id', '=', sql<string>`any(${[...new Set(ids)]})`)
      .execute();
    const byId = new Map(rows.map((row) => [row.id, row]));
    return ids.map((id) => byId.get(id) ?? notFound('character'));
  }
}
