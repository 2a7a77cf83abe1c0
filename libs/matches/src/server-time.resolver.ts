import { Query, Resolver } from '@nestjs/graphql';
import { Access, DateTime } from '@rollbook/api';
import { Clock } from '@rollbook/event-store';

@Resolver()
export class ServerTimeResolver {
  constructor(private readonly clock: Clock) {}

  @Query(() => DateTime, { description: 'The time by which deadlines pass, for a client to count down by.' })
  @Access('anyone')
  serverTime() {
    return this.clock.now();
  }
}
