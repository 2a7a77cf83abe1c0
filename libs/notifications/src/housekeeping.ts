import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { EventStore, Loop } from '@rollbook/event-store';
import { sql } from 'kysely';

const HOUR_MS = 3_600_000;
export const KEPT_MS = 30 * 24 * HOUR_MS;

@Injectable()
export class Housekeeping implements OnModuleInit, OnModuleDestroy {
  #loop: Loop | undefined;

  constructor(private readonly store: EventStore) {}

  onModuleInit(): void {
    const work = () => this.deleteOld();
    this.#loop = new Loop({ name: 'Deleting old notifications', everyMs: HOUR_MS, logger: this.store.logger, work });
  }

  async onModuleDestroy(): Promise<void> {
    await this.#loop?.stop();
  }

  /** A turn outlives its match if that ended just before a backup, since a restored store starts at the log's head. */
  async deleteOld(): Promise<void> {
    await sql`
      delete from notifications where case kind
        when 'YOUR_TURN' then exists (select from matches where id = subject and status <> 'ACTIVE')
        else at < ${this.store.clock.now() - KEPT_MS} end`.execute(this.store.sql);
  }
}
