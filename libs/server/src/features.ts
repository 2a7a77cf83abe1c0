import { Module } from '@nestjs/common';
import { accountsFeature } from '@rollbook/accounts';
import { adminFeature } from '@rollbook/admin';
import { nodeMigrations, type Feature } from '@rollbook/api';
import { blocksFeature } from '@rollbook/blocks';
import { chatFeature } from '@rollbook/chat';
import { lobbiesFeature } from '@rollbook/lobbies';
import { matchesFeature } from '@rollbook/matches';
import { outboxFeature } from '@rollbook/outbox';
import { notificationsFeature } from '@rollbook/notifications';
import { presenceFeature } from '@rollbook/presence';
import { ratingsFeature } from '@rollbook/ratings';
import { scoresFeature } from '@rollbook/scores';
import { tournamentsFeature } from '@rollbook/tournaments';
import { webhooksFeature } from '@rollbook/webhooks';
import { featureOf, type ServedGame } from './game-feature';
import type { Settings } from './settings';

@Module({})
class NodesModule {}

const nodesFeature: Feature = { module: NodesModule, migrations: nodeMigrations, transientTables: ['node_samples'] };

/** Each may import only those before it. */
export function featuresFor(settings: Settings, games: readonly ServedGame[]): Feature[] {
  return [
    nodesFeature,
    outboxFeature,
    accountsFeature(settings.signIn),
    matchesFeature(settings.botDelayMs),
    blocksFeature,
    lobbiesFeature,
    scoresFeature,
    chatFeature,
    presenceFeature,
    ratingsFeature,
    tournamentsFeature,
    notificationsFeature,
    adminFeature,
    webhooksFeature(settings.webhookAllow),
    ...games.flatMap(({ server }) => (server ? featureOf(server) : [])),
  ];
}
