import { Module } from '@nestjs/common';
import { AccountsModule } from '@rollbook/accounts';
import { AdminModule } from '@rollbook/admin';
import type { Feature } from '@rollbook/api';
import { MatchesModule, type HostedGame } from '@rollbook/matches';
import { NotificationsModule } from '@rollbook/notifications';
import type { GameServer } from 'rollbook/server';

export interface ServedGame extends HostedGame {
  readonly server?: GameServer;
}

/** A game's server.ts as one more feature, whose providers can ask for all that `rollbook/server` exports. */
export function featureOf({ providers = [], demo, followsTakebacks, ...parts }: GameServer): Feature {
  @Module({ imports: [AccountsModule, AdminModule, MatchesModule, NotificationsModule], providers: [...providers] })
  class GameModule {}
  return { module: GameModule, ...parts };
}
