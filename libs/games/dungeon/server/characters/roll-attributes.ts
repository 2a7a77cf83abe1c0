import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Match } from 'rollbook/engine';
import { Games, Matches, SoloPlay, type Player } from 'rollbook/server';
import { dungeon } from '../../rules';
import { isLife, type Life } from './life';

/** Whether a character can still be made from the match's rolls. */
export function awaitsCharacter(match: Match | null | undefined): match is Life {
  return isLife(match) && match.status === 'ACTIVE' && match.state.status === 'UNMADE';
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
    if (!isLife(match)) throw new Error('The rolls are missing.');
    return match.state.rolls;
  }

  async #latest(byGame: Readonly<Record<string, string>> = {}): Promise<Match | undefined> {
    return (await this.matches.load(byGame[dungeon.id] ?? ''))?.state;
  }
}
