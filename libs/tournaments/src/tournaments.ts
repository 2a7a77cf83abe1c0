import { Injectable } from '@nestjs/common';
import { accepted, found } from '@rollbook/api';
import { eventIn, EventStore, streamKind, Streams } from '@rollbook/event-store';
import type { OpenStream, Sender, Unit, Versions } from '@rollbook/event-store';
import { matchIdOf, Matches } from '@rollbook/matches';
import { sql } from 'kysely';
import { tableEventSchema } from 'rollbook/engine';
import { cancel, finish } from './rules/decide';
import { tournamentEventSchema, type EndReason, type TournamentEvent } from './rules/events';
import { reschedule } from './rules/schedule';
import { scoreMatch, type Ending } from './rules/scoring';
import { evolveTournament, type Tournament } from './rules/tournament';

export type OpenTournament = OpenStream<Tournament, TournamentEvent>;
type Decide = (tournament: OpenTournament, unit: Unit) => Promise<void> | void;

export const tournamentKind = streamKind('tournament', tournamentEventSchema, evolveTournament);

@Injectable()
export class Tournaments extends Streams<Tournament, TournamentEvent> {
  constructor(
    store: EventStore,
    private readonly matches: Matches,
  ) {
    super(store, tournamentKind);
  }

  execute(sender: Sender, id: string, payload: unknown, decide: Decide): Promise<Versions> {
    const locks = [this.nameOf(id)];
    return this.store.execute({
      sender,
      payload: [locks, payload],
      locks,
      decide: (unit) => this.act(unit, id, decide),
    });
  }

  /** Adds to a command, and then sets the tournament's timer for its next step. */
  async act(unit: Unit, id: string, decide: Decide): Promise<void> {
    const tournament = await unit.open(this, id);
    found(tournament.state, 'tournament');
    await decide(tournament, unit);
    tournament.add(...reschedule(tournament.existing, unit.now));
  }

  /** Matches that have just ended are scored first. Those in play go on, and will not score. */
  async end(tournament: OpenTournament, status: 'FINISHED' | 'CANCELLED', reason: EndReason): Promise<void> {
    this.score(tournament, await this.endingsOf(tournament.existing.tables.map(({ match }) => match)));
    tournament.add(...accepted((status === 'FINISHED' ? finish : cancel)(tournament.existing, reason)).events);
  }

  score(tournament: OpenTournament, endings: readonly Ending[]): void {
    for (const ending of endings) tournament.add(...scoreMatch(tournament.existing, ending));
  }

  /** The last events of those that have ended. No match is folded, so a result counts even if its game is gone. */
  async endingsOf(matches: readonly string[]): Promise<Ending[]> {
    if (matches.length === 0) return [];
    const streams = matches.map((id) => this.matches.nameOf(id));
    const endings = await this.store.log.select(sql`
      type in ('MatchEnded', 'MatchAborted') and position = any(array(
        select (select position from events where stream = name order by version desc limit 1)
        from unnest(${streams}::text[]) name))
      order by position`);
    return endings.flatMap((stored) => {
      const event = eventIn(stored, tableEventSchema);
      const isEnd = event.type === 'MatchEnded' || event.type === 'MatchAborted';
      return isEnd ? { match: matchIdOf(stored) ?? '', at: stored.at, event } : [];
    });
  }
}
