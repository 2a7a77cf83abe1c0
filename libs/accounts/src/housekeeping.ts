import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { EventStore, Loop } from '@rollbook/event-store';
import { Claims } from './claims';
import { Grants } from './grants';
import { Tokens } from './tokens';

const HOUR_MS = 3_600_000;

/** The work on the accounts' tables that no command causes. */
@Injectable()
export class Housekeeping implements OnModuleInit, OnModuleDestroy {
  #sweep: Loop | undefined;

  constructor(
    private readonly store: EventStore,
    private readonly claims: Claims,
    private readonly grants: Grants,
    private readonly tokens: Tokens,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.claims.addMissingSkeletons();
    const work = () => Promise.all([this.tokens.deleteExpired(), this.grants.deleteExpired()]);
    this.#sweep = new Loop({ name: 'Deleting expired tokens', everyMs: HOUR_MS, logger: this.store.logger, work });
  }

  async onModuleDestroy(): Promise<void> {
    await this.#sweep?.stop();
  }
}
