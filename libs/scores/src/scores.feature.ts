import { Module } from '@nestjs/common';
import type { Feature } from '@rollbook/api';

@Module({})
export class ScoresModule {}

export const scoresFeature: Feature = { module: ScoresModule };
