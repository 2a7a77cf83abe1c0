import { Injectable } from '@nestjs/common';
import { eventLine, headerLine, seatsOf, type Match } from '@rollbook/engine';
import { Matches } from './matches';
import { Secrets } from './secrets';
import { Sight } from './sight';

const PAGE = 1000;

@Injectable()
export class Records {
  constructor(
    private readonly matches: Matches,
    private readonly secrets: Secrets,
    private readonly sight: Sight,
  ) {}

  /** The record of an ended match, in pieces of whole lines. */
  async *write(match: Match): AsyncGenerator<string> {
    const game = this.matches.gameOf(match);
    const [secret, nameOf] = await Promise.all([this.secrets.read(match.terms.commitment), this.sight.namesIn(match)]);
    yield headerLine(match, secret, seatsOf(match).map(nameOf));
    for (let after = 0; after < match.version; after += PAGE) {
      yield (await this.matches.entries(match, after, PAGE)).map((entry) => eventLine(game, entry)).join('');
    }
  }
}
