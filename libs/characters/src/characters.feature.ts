import { Module } from '@nestjs/common';
import { AccountsModule } from '@rollbook/accounts';
import type { Feature } from '@rollbook/api';
import { MatchesModule } from '@rollbook/matches';
import { CharacterResolver, MatchCharacterResolver } from './character.resolver';
import { Characters } from './characters';
import { charactersProjection } from './characters.projection';
import { coinsAddUp } from './checks';
import { CreateCharacterHandler } from './create-character';
import { FindCharactersHandler } from './find-characters';
import { FindRunsHandler } from './find-runs';
import { Lives } from './lives';
import { RollAttributesHandler } from './roll-attributes';
import { RosterResolver } from './roster.resolver';
import { SeatNaming } from './seat-naming';

@Module({
  imports: [AccountsModule, MatchesModule],
  providers: [
    CharacterResolver,
    Characters,
    CreateCharacterHandler,
    FindCharactersHandler,
    FindRunsHandler,
    Lives,
    MatchCharacterResolver,
    RollAttributesHandler,
    RosterResolver,
    SeatNaming,
  ],
  exports: [Characters, Lives],
})
export class CharactersModule {}

export const charactersFeature: Feature = {
  module: CharactersModule,
  projections: [charactersProjection],
  checks: [coinsAddUp],
};
