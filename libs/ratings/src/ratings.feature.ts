import { Module } from '@nestjs/common';
import type { Feature } from '@rollbook/api';

@Module({})
export class RatingsModule {}

export const ratingsFeature: Feature = { module: RatingsModule };
