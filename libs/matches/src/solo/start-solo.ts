import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { parsed, refused, type Player } from '@rollbook/api';
import type { Match } from 'rollbook/engine';
import { Games } from '../games';
import { Matches } from '../matches';
import { SoloPlay } from './solo-play';

export class StartSolo extends Command<Match> {
  constructor(
    readonly sender: Player,
    readonly form: { game: string; options: unknown; entropy: string | null; daily: boolean },
  ) {
    super();
  }
}

@CommandHandler(StartSolo)
export class StartSoloHandler implements ICommandHandler<StartSolo> {
  constructor(
    private readonly games: Games,
    private readonly matches: Matches,
    private readonly soloPlay: SoloPlay,
  ) {}

  async execute({ sender, form }: StartSolo): Promise<Match> {
    const game = this.games.named(form.game);
    if (game.seats.min > 1) throw refused('NOT_A_SOLO_GAME', `${game.title} is started from a lobby.`);
    if (game.house?.opensMatches) throw refused('NOT_STARTED_DIRECTLY', `${game.title} has its own way to begin.`);
    const options = parsed(game.schemas.options, form.options ?? {}, 'An option');
    if (form.daily && !game.daily) throw refused('NO_DAILY_CHALLENGE', `${game.title} has no daily challenge.`);
    if (form.daily && !game.ranked(options)) {
      throw refused('UNRANKED_OPTIONS', 'A daily challenge cannot be played with those options.');
    }

    const versions = await this.soloPlay.change(sender, sender.account, form, async (solo, unit) => {
      if (form.daily) await this.soloPlay.beginDaily(unit, solo, game, options);
      else await this.soloPlay.begin(unit, solo, game, options, form.entropy);
    });
    return (await this.matches.after(versions)).state;
  }
}
