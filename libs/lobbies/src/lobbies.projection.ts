import { eventIn, idIn, rowsOf, type Projection, type Sql } from '@rollbook/event-store';
import { sql } from 'kysely';
import { lobbyEventSchema, lobbyKind, type LobbyStatus } from './lobby';

export type LobbyTables = {
  lobbies: { id: string; position: number; game: string; status: LobbyStatus; started: boolean; opened_at: number };
  lobby_seats: { account: string; lobby: string };
};

export const lobbyTables = (db: Sql) => db.withTables<LobbyTables>();

const STATUS_AFTER = { LobbyMatchBegan: 'PLAYING', LobbyReopened: 'OPEN', LobbyClosed: 'CLOSED' } as const;

export const lobbiesProjection: Projection = {
  name: 'lobbies',
  version: 2,
  types: ['LobbyOpened', 'PlayerJoined', 'PlayerLeft', ...Object.keys(STATUS_AFTER)],
  tables: `
    create table lobbies (
      id text collate "C" primary key,
      position bigint not null unique,
      game text collate "C" not null,
      status text collate "C" not null,
      started boolean not null,
      opened_at bigint not null
    );
    create index lobbies_by_status on lobbies (status, position);

    create table lobby_seats (
      account text collate "C" not null,
      lobby text collate "C" not null,
      primary key (account, lobby)
    );
    create index lobby_seats_by_lobby on lobby_seats (lobby);`,

  async apply(db, events) {
    const opened: LobbyTables['lobbies'][] = [];
    const changed = new Map<string, Pick<LobbyTables['lobbies'], 'id' | 'status' | 'started'>>();
    const seats = new Map<string, LobbyTables['lobby_seats'] & { seated: boolean }>();

    for (const stored of events) {
      const id = idIn(lobbyKind.category, stored.stream) ?? '';
      const event = eventIn(stored, lobbyEventSchema);
      const seat = (account: string, seated: boolean) => seats.set(`${id}/${account}`, { account, lobby: id, seated });
      if (event.type === 'LobbyOpened') {
        const { position, at } = stored;
        opened.push({ id, position, game: event.settings.game, status: 'OPEN', started: false, opened_at: at });
        seat(event.host, true);
      } else if (event.type === 'PlayerJoined' || event.type === 'PlayerLeft') {
        seat(event.account, event.type === 'PlayerJoined');
      } else if (event.type === 'LobbyMatchBegan' || event.type === 'LobbyReopened' || event.type === 'LobbyClosed') {
        const started = event.type === 'LobbyMatchBegan' || (changed.get(id)?.started ?? false);
        changed.set(id, { id, status: STATUS_AFTER[event.type], started });
      }
    }

    if (opened.length > 0) await sql`insert into lobbies select * from ${rowsOf('lobbies', opened)}`.execute(db);
    if (changed.size > 0) {
      await sql`update lobbies l set status = c.status, started = l.started or c.started
        from ${rowsOf('lobbies', changed.values())} c where l.id = c.id`.execute(db);
    }
    if (seats.size === 0) return;
    const seatsWhere = (seated: boolean) =>
      rowsOf(
        'lobby_seats',
        [...seats.values()].filter((seat) => seat.seated === seated),
      );
    await sql`
      with gone as (delete from lobby_seats where (account, lobby) in (select * from ${seatsWhere(false)}))
      insert into lobby_seats select * from ${seatsWhere(true)} on conflict do nothing`.execute(db);
  },
};
