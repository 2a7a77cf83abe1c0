import { Module } from '@nestjs/common';
import type { Feature } from '@rollbook/api';

@Module({})
export class ChatModule {}

export const chatFeature: Feature = { module: ChatModule };
