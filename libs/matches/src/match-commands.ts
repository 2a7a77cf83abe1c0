import { Injectable } from '@nestjs/common';
import { accepted, found } from '@rollbook/api';
import { decideMatch, GameFault, refuse, startMatch, TABLE_VERSION, withPlainBot } from 'rollbook/engine';
import type { Entry, Game, Match, MatchCommand, CommandContext, Refusal, Step, Tagged, Terms } from 'rollbook/engine';
import { EventStore, type OpenStream, type Unit } from '@rollbook/event-store';
import { runSoon, StepChecker } from '@rollbook/guard';
import { Deployment } from './builds/deployment';
import { BuildFaults } from './builds/faults';
import { Chance } from './chance';
import { codeFor, Games } from './games';
import { Matches } from './matches';
import { RecentSteps } from './recent-steps';
import { Secrets } from './secrets';
import { isGamesFailure, NO_RULES } from './unreadable';

export type OpenMatch = OpenStream<Match, Entry>;

/** It may be called more than once, and must change nothing. */
type Decide = (game: Game, match: Match, context: CommandContext) => Step | Refusal;

/** How many legal actions are tried for a bot that has failed. */
const PLAIN_BOT_ATTEMPTS = 8;

/** Decides match commands within a unit: it supplies the seed and the time, checks the step, and adds its events. */
@Injectable()
export class MatchCommands {
  readonly #checker = new StepChecker();

  constructor(
    private readonly store: EventStore,
    private readonly matches: Matches,
    private readonly secrets: Secrets,
    private readonly steps: RecentSteps,
    private readonly chance: Chance,
    private readonly games: Games,
    private readonly deployment: Deployment,
    private readonly faults: BuildFaults,
  ) {}

  /** The match takes the game's current build. */
  async start(
    unit: Unit,
    { id }: Pick<Game, 'id'>,
    agreed: Omit<Terms, 'id' | 'game' | 'rulesVersion' | 'build' | 'tableVersion'>,
  ): Promise<OpenMatch> {
    const game = await this.deployment.currentOf(id);
    const terms = {
      id: this.chance.matchId(),
      game: game.id,
      rulesVersion: game.version,
      build: game.build,
      tableVersion: TABLE_VERSION,
      ...agreed,
    };
    const context = { seed: await this.secrets.seedOf(terms), now: unit.now };
    const { match, entries } = await this.#checked(game, null, context, () => startMatch(game, terms, context));
    this.games.bind(match, codeFor(game));
    const stream = unit.create(this.matches, terms.id);
    stream.addFolded(entries, match);
    return stream;
  }

  /** Throws the rules' refusal as the caller's error. */
  decide(unit: Unit, stream: OpenMatch, command: MatchCommand): Promise<Step> {
    return this.play(unit, stream, (game, match, context) => decideMatch(game, match, command, context));
  }

  /** Sends an action of the house. Who may do so is for the caller to check. */
  actForHouse(unit: Unit, stream: OpenMatch, given: Tagged): Promise<Step> {
    return this.play(unit, stream, (game, match, context) => {
      const action = game.house?.action.safeParse(given).data;
      if (action) return decideMatch(game, match, { type: 'ActForHouse', action: { ...action } }, context);
      return refuse('OTHER_BUILD', 'That match runs on other rules, which have no such action.');
    });
  }

  /**
   * Moves a live match to other rules. `refolded` is the match as they fold it, and `changes` counts this move too.
   */
  async changeBuild(unit: Unit, stream: OpenMatch, refolded: Match, game: Game, changes: number): Promise<void> {
    const context = { seed: await this.secrets.seedOf(refolded.terms), now: unit.now };
    const command = { type: 'ChangeBuild', build: game.build ?? '' } as const;
    const step = await this.#checked(game, refolded, context, () =>
      accepted(decideMatch(game, refolded, command, context)),
    );
    this.games.bind(step.match, codeFor(game, changes));
    stream.addFolded(step.entries, step.match);
  }

  async play(unit: Unit, stream: OpenMatch, decide: Decide): Promise<Step> {
    const match = found(stream.state, 'match');
    const game = this.matches.gameOf(match);
    const context = { seed: await this.secrets.seedOf(match.terms), now: unit.now };
    const step = await this.#checked(game, match, context, () => accepted(decide(game, match, context)));
    stream.addFolded(step.entries, step.match);
    // Banks grow by their increments, so the wait for a seat's next turn has no other bound.
    unit.keepReceiptLonger(step.match.clock.banks.reduce((sum, { left }) => sum + left, 0));
    return step;
  }

  /** For what the server plays. If the game's own choice fails, a legal action is played, so that the match goes on. */
  async autoplay(unit: Unit, stream: OpenMatch, decide: Decide): Promise<Step> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.play(unit, stream, (game, match, context) =>
          decide(attempt === 0 ? game : withPlainBot(game, attempt), match, context),
        );
      } catch (error) {
        if (!(error instanceof GameFault) || attempt === PLAIN_BOT_ATTEMPTS) throw error;
        if (attempt === 0)
          this.store.logger.error({ err: error, match: stream.id }, 'A legal action is played for a bot');
      }
    }
  }

  /** Aborts even a match whose game is faulty or missing. The game's own `abort` is then skipped. */
  async abort(unit: Unit, stream: OpenMatch): Promise<void> {
    const command = { type: 'Abort', reason: 'ADMIN' } as const;
    try {
      await this.decide(unit, stream, command);
    } catch (error) {
      if (!isGamesFailure(error)) throw error;
      const context = { seed: new Uint8Array(), now: unit.now };
      const step = accepted(decideMatch(NO_RULES, stream.existing, command, context));
      stream.addFolded(step.entries, step.match);
    }
  }

  async #checked(game: Game, before: Match | null, context: CommandContext, decide: () => Step): Promise<Step> {
    const { step, seen, surplus } = await runSoon(game, () => {
      const began = performance.now();
      const step = decide();
      return { step, ...this.#checker.check(game, before, step, context, performance.now() - began) };
    }).catch((error: unknown) => {
      if (error instanceof GameFault) this.faults.note(codeFor(game), before?.terms.id ?? '', error);
      throw error;
    });
    if (surplus) this.store.logger.error({ err: surplus, match: step.match.terms.id }, 'A part of a view is withheld');
    this.steps.add(step, seen);
    return step;
  }
}
