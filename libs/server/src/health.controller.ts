import { Controller, Get, Header } from '@nestjs/common';
import { ApiError } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { Metrics } from './metrics';

/** False until the node has started, and again once it is stopping. */
export class Readiness {
  ready = false;
}

@Controller()
export class HealthController {
  constructor(
    private readonly store: EventStore,
    private readonly readiness: Readiness,
    private readonly metrics: Metrics,
  ) {}

  @Get('healthz')
  lives() {
    return { status: 'alive' };
  }

  @Get('metrics')
  @Header('content-type', 'text/plain; version=0.0.4; charset=utf-8')
  figures() {
    return this.metrics.text();
  }

  @Get('readyz')
  async canServe() {
    if (!this.readiness.ready) throw new ApiError('UNAVAILABLE', 'The server is starting or stopping.');
    await this.store.log.head();
    return { status: 'ready' };
  }
}
