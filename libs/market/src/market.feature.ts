import { Module } from '@nestjs/common';
import type { Feature } from '@rollbook/api';

@Module({})
export class MarketModule {}

export const marketFeature: Feature = { module: MarketModule };
