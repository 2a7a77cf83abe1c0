import { hash, timingSafeEqual } from 'node:crypto';
import { Controller, Get, Headers, StreamableFile } from '@nestjs/common';
import { Tokens } from '@rollbook/accounts';
import { ApiError, bearerToken, forbidden } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { Heartbeat } from '@rollbook/timers';
import { Metrics } from './metrics';
import { RequestPolicy } from './transport/request-policy';

/** False until the node has started, and again once it is stopping. */
export class Readiness {
  ready = false;
}

const digestOf = (token: string) => hash('sha256', token, 'buffer');

@Controller()
export class HealthController {
  constructor(
    private readonly store: EventStore,
    private readonly readiness: Readiness,
    private readonly heartbeat: Heartbeat,
    private readonly metrics: Metrics,
    private readonly tokens: Tokens,
    private readonly policy: RequestPolicy,
  ) {}

  @Get('healthz')
  lives() {
    return { status: 'alive' };
  }

  @Get('metrics')
  async figures(@Headers('authorization') authorization?: string) {
    await this.#demandOperator(bearerToken(authorization));
    return new StreamableFile(Buffer.from(await this.metrics.text()), {
      type: 'text/plain; version=0.0.4; charset=utf-8',
    });
  }

  @Get('readyz')
  async canServe() {
    if (!this.readiness.ready) throw new ApiError('UNAVAILABLE', 'The server is starting or stopping.');
    if (this.heartbeat.isStalled) throw new ApiError('UNAVAILABLE', 'The database cannot store moves.');
    await this.store.log.head();
    return { status: 'ready' };
  }

  /** The token in the settings is checked without the database, so that metrics can be read during an outage. */
  async #demandOperator(token: string | null): Promise<void> {
    if (token === null)
      throw new ApiError('UNAUTHENTICATED', "Send ROLLBOOK_METRICS_TOKEN, or an admin's API token, as a bearer token.");
    const { metricsToken } = this.policy.settings;
    if (metricsToken !== undefined && timingSafeEqual(digestOf(token), digestOf(metricsToken))) return;
    if (!(await this.tokens.authenticate(token)).admin) throw forbidden('Only an admin may read the metrics.');
  }
}
