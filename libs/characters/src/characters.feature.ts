import { Module } from '@nestjs/common';
import type { Feature } from '@rollbook/api';

@Module({})
export class CharactersModule {}

export const charactersFeature: Feature = { module: CharactersModule };
