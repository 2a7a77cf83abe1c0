import { Module } from '@nestjs/common';
import { AccountsModule } from '@rollbook/accounts';
import type { Feature } from '@rollbook/api';
import { Assets } from './assets/assets';
import { AssetsController } from './assets/assets.controller';
import { BuildAssetsResolver, GameAssetsResolver, MatchAssetsResolver } from './assets/assets.resolver';
import { MatchCommands } from './match-commands';
import { BuildChanges } from './builds/build-changes';
import { BuildsController } from './builds/builds.controller';
import { Deployment } from './builds/deployment';
import { BuildFaults } from './builds/faults';
import { TRANSIENT_BUILD_TABLES } from './builds/tables';
import { exportAccount } from './export-account';
import { FindMatchesHandler } from './find-matches';
import { FindResolver, SeatResolver } from './find.resolver';
import { MatchResolver } from './match.resolver';
import { Matches } from './matches';
import { matchesProjection } from './matches.projection';
import { matchMigrations } from './migrations';
import { botTimer, MoveBotsHandler } from './move-bots';
import { Outages } from './outages';
import { PlayHandler } from './play';
import { PlayResolver } from './play.resolver';
import { Quotas } from './quotas';
import { RecentSteps } from './recent-steps';
import { Records } from './records';
import { RecordsController } from './records.controller';
import { ReplayResolver } from './replay/replay.resolver';
import { Secrets } from './secrets';
import { ServerTimeResolver } from './server-time.resolver';
import { Visibility } from './visibility';
import { SoloPlay } from './solo/solo-play';
import { SoloResolver } from './solo/solo.resolver';
import { StartSoloHandler } from './solo/start-solo';
import { Strikes } from './strikes';
import { TimeOutHandler, turnTimer } from './time-out';
import { TypedGames } from './typed/typed-games';
import { UpdatesResolver } from './updates/updates.resolver';
import { Updates } from './updates/updates';

const SHARED = [
  BuildChanges,
  Deployment,
  MatchCommands,
  Matches,
  Outages,
  Quotas,
  Secrets,
  Visibility,
  SoloPlay,
  Strikes,
  TypedGames,
];

@Module({
  imports: [AccountsModule],
  controllers: [AssetsController, BuildsController, RecordsController],
  providers: [
    ...SHARED,
    BuildFaults,
    BuildAssetsResolver,
    Assets,
    FindMatchesHandler,
    FindResolver,
    GameAssetsResolver,
    MatchAssetsResolver,
    MatchResolver,
    MoveBotsHandler,
    PlayHandler,
    PlayResolver,
    UpdatesResolver,
    RecentSteps,
    Records,
    ReplayResolver,
    SeatResolver,
    ServerTimeResolver,
    SoloResolver,
    StartSoloHandler,
    TimeOutHandler,
    Updates,
  ],
  exports: SHARED,
})
export class MatchesModule {}

export function matchesFeature(botDelayMs: number): Feature {
  return {
    module: MatchesModule,
    migrations: matchMigrations,
    transientTables: TRANSIENT_BUILD_TABLES,
    exportAccount,
    projections: [matchesProjection],
    timers: [turnTimer, botTimer(botDelayMs)],
  };
}
