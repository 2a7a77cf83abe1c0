import { Module } from '@nestjs/common';
import type { Feature } from '@rollbook/api';

@Module({})
export class PresenceModule {}

export const presenceFeature: Feature = { module: PresenceModule };
