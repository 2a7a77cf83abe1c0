import { Injectable } from '@nestjs/common';
import { EventStore, rowsOf } from '@rollbook/event-store';
import { sql } from 'kysely';
import { GameFault } from 'rollbook/engine';
import type { Pin } from './builds';
import type { BuildTables } from './tables';

const WRITE_AFTER_MS = 200;
const KEPT_FOR_A_BUILD = 20;
const MOST_WAITING = 100;

/** Counts each build's errors for admins. It keeps only what a player is told, since an admin may be playing. */
@Injectable()
export class BuildFaults {
  readonly #waiting = new Map<string, BuildTables['build_faults']>();

  constructor(private readonly store: EventStore) {}

  note({ game, hash }: Pick<Pin, 'game' | 'hash'>, match: string, error: Error): void {
    const message = (error instanceof GameFault ? error.publicMessage : error.message).slice(0, 500);
    const key = `${game} ${hash} ${message}`;
    if (hash === null || (this.#waiting.size >= MOST_WAITING && !this.#waiting.has(key))) return;
    if (this.#waiting.size === 0) setTimeout(() => void this.#write(), WRITE_AFTER_MS).unref();
    const count = (this.#waiting.get(key)?.count ?? 0) + 1;
    this.#waiting.set(key, { game, hash, message, count, last_at: this.store.clock.now(), last_match: match });
  }

  async #write(): Promise<void> {
    const faults = rowsOf('build_faults', [...this.#waiting.values()]);
    this.#waiting.clear();
    try {
      await sql`
        insert into build_faults select * from ${faults} on conflict (game, hash, message) do update
        set count = build_faults.count + excluded.count, last_at = excluded.last_at, last_match = excluded.last_match`.execute(
        this.store.sql,
      );
      await sql`
        delete from build_faults where (game, hash, message) in (
          select game, hash, message from (
            select *, row_number() over (partition by game, hash order by last_at desc) as place from build_faults
          ) ranked where place > ${KEPT_FOR_A_BUILD})`.execute(this.store.sql);
    } catch (error) {
      this.store.logger.debug({ err: error }, "A game's errors were not counted");
    }
  }
}
