import { Module } from '@nestjs/common';
import type { Feature } from '@rollbook/api';
import { LobbiesModule } from '@rollbook/lobbies';
import { PresenceResolver, SeatPresenceResolver } from './presence.resolver';
import { Presences } from './presences';
import { Reporter } from './reporter';
import { CallRollHandler, RollCalls, rollCallTimer } from './roll-call';
import { PRESENCE_TABLES, presenceMigrations } from './tables';
import { Watch } from './watch';

@Module({
  imports: [LobbiesModule],
  providers: [CallRollHandler, PresenceResolver, Presences, Reporter, RollCalls, SeatPresenceResolver, Watch],
  exports: [Presences],
})
export class PresenceModule {}

export const presenceFeature: Feature = {
  module: PresenceModule,
  migrations: presenceMigrations,
  timers: [rollCallTimer],
  transientTables: PRESENCE_TABLES,
};
