import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { found } from '@rollbook/api';
import { decideMatch, type Match } from 'rollbook/engine';
import { eventIn, EventStore, streamKind, Streams, THE_SERVER } from '@rollbook/event-store';
import { Matches, matchTables, Secrets, soloStartIn } from '@rollbook/matches';
import type { TimerRule } from '@rollbook/timers';
import { z } from 'zod';
import { endOf } from './day';

/** `score` is what resigning at the last moment of the day would have given. Null for a try that was over by then. */
export const tryClosedSchema = z.object({
  type: z.literal('DailyTryClosed'),
  match: z.string(),
  dayEndedAt: z.number(),
  score: z.number().nullable(),
});
type TryClosed = z.infer<typeof tryClosedSchema>;

/** One stream for each try at a daily challenge, under its match's id. */
@Injectable()
export class Closings extends Streams<TryClosed, TryClosed> {
  constructor(store: EventStore) {
    super(
      store,
      streamKind('dailytry', tryClosedSchema, (_: TryClosed | null, event) => event),
    );
  }
}

/** Scores a try that was still running when its day ended. The match itself may go on. */
export class CloseTry extends Command<void> {
  constructor(
    readonly matchId: string,
    readonly dayEndedAt: number,
  ) {
    super();
  }
}

export const dailyTimer: TimerRule = {
  kind: 'daily',
  set(stored) {
    if (stored.type === 'DailyTryClosed') return { subject: eventIn(stored, tryClosedSchema).match, dueAt: null };
    if (stored.type !== 'SoloMatchBegan') return undefined;
    const { match, daily } = soloStartIn(stored);
    return daily === null ? undefined : { subject: match, dueAt: endOf(daily) };
  },
  command: ({ subject, dueAt }) => new CloseTry(subject, dueAt),
};

@CommandHandler(CloseTry)
export class CloseTryHandler implements ICommandHandler<CloseTry> {
  constructor(
    private readonly store: EventStore,
    private readonly closings: Closings,
    private readonly matches: Matches,
    private readonly secrets: Secrets,
  ) {}

  async execute({ matchId, dayEndedAt }: CloseTry): Promise<void> {
    await this.closings.change(THE_SERVER, matchId, null, async (closing, unit) => {
      if (closing.state || unit.now < dayEndedAt) return;
      const score = (await this.#endedBefore(matchId, dayEndedAt)) ? null : await this.#scoreAt(matchId, dayEndedAt);
      closing.add({ type: 'DailyTryClosed', match: matchId, dayEndedAt, score });
    });
  }

  /**
   * Asks the read model, so that most tries are never loaded. That also covers a game that the server no longer has.
   */
  async #endedBefore(id: string, instant: number): Promise<boolean> {
    const ended = matchTables(this.store.sql).selectFrom('matches').select('id').where('ended_at', '<', instant);
    return (await ended.where('id', '=', id).executeTakeFirst()) !== undefined;
  }

  /** The day's secret is out from that instant on, so no later move counts. */
  async #scoreAt(id: string, instant: number): Promise<number | null> {
    const latest = found(await this.matches.load(id), 'match').state;
    if (latest.status === 'ABORTED') return null;
    const match = await this.#asBefore(latest, instant);
    const context = { seed: await this.secrets.seedOf(match.terms), now: match.updatedAt };
    const resigned = decideMatch(this.matches.gameOf(match), match, { type: 'Resign', seat: 0 }, context);
    return resigned.accepted ? (resigned.match.outcome?.scores[0] ?? null) : null;
  }

  /** The match at its last event before an instant, by binary search: the times of its events never decrease. */
  async #asBefore(latest: Match, instant: number): Promise<Match> {
    if (latest.updatedAt < instant) return latest;
    let [before, after] = [1, latest.version];
    while (after - before > 1) {
      const middle = Math.floor((before + after) / 2);
      const [entry] = await this.matches.entries(latest, middle - 1, 1);
      if (entry && entry.at < instant) before = middle;
      else after = middle;
    }
    return found(await this.matches.loadAt(latest.terms.id, before), 'match').state;
  }
}
