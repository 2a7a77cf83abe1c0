import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { Visibility, type SeenMatch } from '@rollbook/matches';
import { sql } from 'kysely';
import { scoresProjection, type Board } from './scores.projection';

/** The caller's match in a day's challenge, ended or not. */
export class FindTry extends Query<SeenMatch | null> {
  constructor(
    readonly caller: Caller,
    readonly board: Board,
  ) {
    super();
  }
}

@QueryHandler(FindTry)
export class FindTryHandler implements IQueryHandler<FindTry> {
  constructor(
    private readonly store: EventStore,
    private readonly visibility: Visibility,
  ) {}

  async execute({ caller, board: { game, day } }: FindTry): Promise<SeenMatch | null> {
    const { rows } = await sql<{ match: string }>`
      select match from score_tries where account = ${caller.id} and game = ${game} and day = ${day}`.execute(
      await this.store.read(scoresProjection),
    );
    return rows[0] ? this.visibility.find(rows[0].match, caller) : null;
  }
}
