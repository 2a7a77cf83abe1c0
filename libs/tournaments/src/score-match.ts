import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { THE_SERVER } from '@rollbook/event-store';
import { matchIdOf } from '@rollbook/matches';
import type { TimerRule } from '@rollbook/timers';
import DataLoader from 'dataloader';
import { Tournaments } from './tournaments';

/** Takes the result of a match to its tournament, which scores each of its matches once. */
export class ScoreMatch extends Command<void> {
  constructor(readonly matchId: string) {
    super();
  }
}

/** The end of a match sets it, and only its scoring clears it, so no crash can lose a result. */
export const resultTimer: TimerRule = {
  kind: 'result',
  set(stored) {
    const { type, data, at } = stored;
    if (type === 'TournamentScored') {
      return typeof data.match === 'string' ? { subject: data.match, dueAt: null } : undefined;
    }
    const ended = (type === 'MatchEnded' || type === 'MatchAborted') && data.tournament !== undefined;
    return ended ? { subject: matchIdOf(stored) ?? '', dueAt: at } : undefined;
  },
  command: ({ subject }) => new ScoreMatch(subject),
};

@CommandHandler(ScoreMatch)
export class ScoreMatchHandler implements ICommandHandler<ScoreMatch> {
  /** Matches that end together are scored in one commit. */
  readonly #batches = new DataLoader((matches: readonly string[]) => this.#scoreAll(matches), { cache: false });

  constructor(private readonly tournaments: Tournaments) {}

  async execute({ matchId }: ScoreMatch): Promise<void> {
    await this.#batches.load(matchId);
  }

  /** By match, an error if its tournament failed. The other tournaments are not affected. */
  async #scoreAll(matches: readonly string[]): Promise<(Error | null)[]> {
    const endings = await this.tournaments.endingsOf(matches);
    const failures = new Map<string, Error>();
    const commits = [...new Set(endings.flatMap(({ event }) => event.tournament ?? []))].map(async (id) => {
      const own = endings.filter(({ event }) => event.tournament === id);
      try {
        await this.tournaments.execute(THE_SERVER, id, null, (tournament) => this.tournaments.score(tournament, own));
      } catch (error) {
        if (!(error instanceof Error)) throw error;
        for (const { match } of own) failures.set(match, error);
      }
    });
    await Promise.all(commits);
    return matches.map((match) => failures.get(match) ?? null);
  }
}
