import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { found, mapPage, positionCursor, readPage, type Maybe, type Page, type PageArgs } from '@rollbook/api';
import { couldBeId, EventStore } from '@rollbook/event-store';
import { sql } from 'kysely';
import { Lobbies } from './lobbies';
import { lobbiesProjection, lobbyTables } from './lobbies.projection';
import type { LobbyStatus } from './lobby';
import { LobbyModel } from './lobby.model';

export interface LobbyFilter {
  readonly game?: Maybe<string>;
  readonly statuses?: Maybe<readonly LobbyStatus[]>;
  /** Whether it has ever started a match. */
  readonly started?: Maybe<boolean>;
  /** Whether it is open, for a first match or for a rematch between people. */
  readonly waiting?: Maybe<boolean>;
  /** One who is seated. */
  readonly account?: Maybe<string>;
  /** Of its opening. */
  readonly since?: Maybe<Date>;
  readonly until?: Maybe<Date>;
}

/** Newest first. */
export class FindLobbies extends Query<Page<LobbyModel>> {
  constructor(
    readonly filter: LobbyFilter,
    readonly page: PageArgs,
  ) {
    super();
  }
}

@QueryHandler(FindLobbies)
export class FindLobbiesHandler implements IQueryHandler<FindLobbies> {
  constructor(
    private readonly store: EventStore,
    private readonly lobbies: Lobbies,
  ) {}

  async execute({ filter, page }: FindLobbies): Promise<Page<LobbyModel>> {
    const cursor = { schema: positionCursor, of: (row: { position: number }) => row.position };
    const rows = await readPage(page, cursor, (limit, after) => this.#read(filter, limit, after));
    return mapPage(rows, async ({ id }) => new LobbyModel(found(await this.lobbies.load(id), 'lobby')));
  }

  async #read(filter: LobbyFilter, limit: number, after: number | null) {
    const { game, statuses, started, waiting, account, since, until } = filter;
    if ([game, account].some((id) => id != null && !couldBeId(id))) return [];
    const db = lobbyTables(await this.store.read(lobbiesProjection));
    let query = db.selectFrom('lobbies').select(['id', 'position']);
    if (game != null) query = query.where('game', '=', game);
    if (statuses != null) query = query.where('status', 'in', statuses);
    if (started != null) query = query.where('started', '=', started);
    if (waiting != null) {
      const people = sql`(select count(*) from lobby_seats where lobby = lobbies.id)`;
      query = query.where(sql<boolean>`(status = 'OPEN' and (not started or ${people} > 1)) = ${waiting}`);
    }
    if (account != null) {
      query = query.where('id', 'in', db.selectFrom('lobby_seats').select('lobby').where('account', '=', account));
    }
    if (since) query = query.where('opened_at', '>=', since.getTime());
    if (until) query = query.where('opened_at', '<', until.getTime());
    if (after !== null) query = query.where('position', '<', after);
    return query.orderBy('position', 'desc').limit(limit).execute();
  }
}
