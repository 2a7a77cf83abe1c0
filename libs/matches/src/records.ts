import { Injectable } from '@nestjs/common';
import { eventLine, headerLine, seatsOf, type Match } from 'rollbook/engine';
import type { Pace } from '@rollbook/event-store';
import { pagesOf } from './history';
import { Matches } from './matches';
import { Secrets } from './secrets';
import { Visibility } from './visibility';

@Injectable()
export class Records {
  constructor(
    private readonly matches: Matches,
    private readonly secrets: Secrets,
    private readonly visibility: Visibility,
  ) {}

  /** The record of an ended match, in pieces of whole lines. */
  async *write(match: Match, pace: Pace): AsyncGenerator<string> {
    const game = this.matches.gameOf(match);
    const [secret, nameOf] = await Promise.all([
      this.secrets.read(match.terms.commitment),
      this.visibility.namesIn(match),
    ]);
    yield headerLine(match, secret, seatsOf(match).map(nameOf), game.build);
    for await (const page of pagesOf(this.matches, match, pace))
      yield page.map((entry) => eventLine(game, entry)).join('');
  }
}
