import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Games, Matches, SoloPlay, type Player } from 'rollbook/server';
import { dungeon } from '../../rules';
import type { Life } from './life';
import { Lives } from './lives';

/** Whether a character can still be made from the match's rolls. */
export function awaitsCharacter(life: Life | null): life is Life {
  return life?.status === 'ACTIVE' && life.state.status === 'UNMADE';
}

export class RollAttributes extends Command<readonly number[]> {
  constructor(
    readonly sender: Player,
    readonly entropy: string | null,
  ) {
    super();
  }
}

@CommandHandler(RollAttributes)
export class RollAttributesHandler implements ICommandHandler<RollAttributes> {
  constructor(
    private readonly games: Games,
    private readonly lives: Lives,
    private readonly matches: Matches,
    private readonly soloPlay: SoloPlay,
  ) {}

  async execute({ sender, entropy }: RollAttributes): Promise<readonly number[]> {
    const game = this.games.named(dungeon.id);
    const versions = await this.soloPlay.change(sender, sender.account, ['roll', entropy], async (solo, unit) => {
      // Only read, not opened: a character that is being played would keep this command in conflict.
      if (awaitsCharacter(await this.#latest(solo.state?.latest))) return;
      await this.soloPlay.begin(unit, solo, game, {}, entropy);
    });
    const match = await this.#latest((await this.soloPlay.after(versions)).state.latest);
    if (!match) throw new Error('The rolls are missing.');
    return match.state.rolls;
  }

  async #latest(byGame: Readonly<Record<string, string>> = {}): Promise<Life | null> {
    return this.lives.read((await this.matches.load(byGame[dungeon.id] ?? ''))?.state);
  }
}
