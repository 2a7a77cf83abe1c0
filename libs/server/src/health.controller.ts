import { Controller, Get } from '@nestjs/common';
import { ApiError } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';

/** False until the node has started, and again once it is stopping. */
export class Readiness {
  ready = false;
}

@Controller()
export class HealthController {
  constructor(
    private readonly store: EventStore,
    private readonly readiness: Readiness,
  ) {}

  @Get('healthz')
  lives() {
    return { status: 'alive' };
  }

  @Get('readyz')
  async canServe() {
    if (!this.readiness.ready) throw new ApiError('UNAVAILABLE', 'The server is starting or stopping.');
    await this.store.log.head();
    return { status: 'ready' };
  }
}
