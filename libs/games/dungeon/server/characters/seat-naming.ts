import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Match, SeatNames } from 'rollbook/engine';
import { Visibility, Texts } from 'rollbook/server';
import { dungeon } from '../../rules';
import { Lives } from './lives';
import { namingIn } from './naming';

/** A life's sentences and pictures name the character. The name is read each time, so erasing it reaches them too. */
@Injectable()
export class SeatNaming implements OnModuleInit {
  constructor(
    private readonly visibility: Visibility,
    private readonly texts: Texts,
    private readonly lives: Lives,
  ) {}

  onModuleInit(): void {
    this.visibility.nameSeatsOf(dungeon.id, (match) => this.#namesIn(match));
  }

  async #namesIn(match: Match): Promise<SeatNames | null> {
    const character = (await this.lives.read(match))?.state.character;
    if (!character) return null;
    const { name } = namingIn(await this.texts.read(character.profile));
    return () => name;
  }
}
