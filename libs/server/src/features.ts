import { Module } from '@nestjs/common';
import { accountsFeature } from '@rollbook/accounts';
import { adminFeature } from '@rollbook/admin';
import { nodeMigrations, type Feature } from '@rollbook/api';
import { charactersFeature } from '@rollbook/characters';
import { chatFeature } from '@rollbook/chat';
import { lobbiesFeature } from '@rollbook/lobbies';
import { marketFeature } from '@rollbook/market';
import { matchesFeature } from '@rollbook/matches';
import { presenceFeature } from '@rollbook/presence';
import { ratingsFeature } from '@rollbook/ratings';
import { scoresFeature } from '@rollbook/scores';
import type { Settings } from './settings';

@Module({})
class NodesModule {}

const nodesFeature: Feature = { module: NodesModule, migrations: nodeMigrations, transientTables: ['node_samples'] };

/** Each may import only those before it. */
export function featuresFor(settings: Settings): Feature[] {
  return [
    nodesFeature,
    accountsFeature,
    matchesFeature(settings.botDelayMs),
    lobbiesFeature,
    charactersFeature,
    scoresFeature,
    marketFeature,
    chatFeature,
    presenceFeature,
    ratingsFeature,
    adminFeature,
  ];
}
