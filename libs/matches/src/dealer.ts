import { Injectable } from '@nestjs/common';
import { accepted, found } from '@rollbook/api';
import { decideMatch, startMatch, TABLE_VERSION } from '@rollbook/engine';
import type { Entry, Game, Match, MatchCommand, Occasion, Refusal, Step, Terms } from '@rollbook/engine';
import type { OpenStream, Unit } from '@rollbook/event-store';
import { Chance } from './chance';
import { Matches } from './matches';
import { Secrets } from './secrets';

export type OpenMatch = OpenStream<Match, Entry>;

/** Joins the pure match decider to a command in flight: it brings the seed and the time, and adds the events. */
@Injectable()
export class Dealer {
  constructor(
    private readonly matches: Matches,
    private readonly secrets: Secrets,
    private readonly chance: Chance,
  ) {}

  async start(
    unit: Unit,
    game: Game,
    agreed: Omit<Terms, 'id' | 'game' | 'rulesVersion' | 'tableVersion'>,
  ): Promise<OpenMatch> {
    const terms = {
      id: this.chance.matchId(),
      game: game.id,
      rulesVersion: game.version,
      tableVersion: TABLE_VERSION,
      ...agreed,
    };
    const { match, entries } = startMatch(game, terms, { seed: await this.secrets.seedOf(terms), now: unit.now });
    const stream = unit.create(this.matches, terms.id);
    stream.addFolded(entries, match);
    return stream;
  }

  /** Throws the rules' refusal as the caller's error. */
  decide(unit: Unit, stream: OpenMatch, command: MatchCommand): Promise<Step> {
    return this.play(unit, stream, (game, match, occasion) => decideMatch(game, match, command, occasion));
  }

  async play(
    unit: Unit,
    stream: OpenMatch,
    decide: (game: Game, match: Match, occasion: Occasion) => Step | Refusal,
  ): Promise<Step> {
    const match = found(stream.state, 'match');
    const occasion = { seed: await this.secrets.seedOf(match.terms), now: unit.now };
    const step = accepted(decide(this.matches.gameOf(match), match, occasion));
    stream.addFolded(step.entries, step.match);
    return step;
  }
}
