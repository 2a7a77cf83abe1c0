import type { Caller } from '@rollbook/api';
import { ABANDON_POLICIES } from 'rollbook/engine';
import { streamKind } from '@rollbook/event-store';
import { z } from 'zod';

const settingsSchema = z.object({
  game: z.string(),
  options: z.unknown(),
  minSeats: z.int(),
  maxSeats: z.int(),
  /** The id of a password's hash. */
  password: z.string().nullable(),
  turnSeconds: z.int(),
  countdownSeconds: z.int(),
  rated: z.boolean(),
  onAbandon: z.enum(ABANDON_POLICIES),
});

const account = z.string();
/** BARRED: it was banned or erased. BUSY: it was in as many matches as an account may be. */
const departure = z.enum(['LEFT', 'KICKED', 'AWAY', 'BARRED', 'BUSY']);

export const lobbyEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('LobbyOpened'), settings: settingsSchema, host: account, commitment: z.string() }),
  z.object({ type: z.literal('PlayerJoined'), account }),
  z.object({ type: z.literal('PlayerLeft'), account, reason: departure }),
  z.object({ type: z.literal('HostChanged'), host: account }),
  z.object({ type: z.literal('BotAdded') }),
  z.object({ type: z.literal('BotRemoved'), seat: z.int() }),
  z.object({ type: z.literal('ReadinessChanged'), account, ready: z.boolean(), entropy: z.string().nullable() }),
  z.object({ type: z.literal('CountdownBegan'), endsAt: z.number() }),
  z.object({ type: z.literal('CountdownStopped') }),
  z.object({ type: z.literal('LobbyMatchBegan'), match: z.string(), nextCommitment: z.string() }),
  z.object({ type: z.literal('LobbyReopened') }),
  z.object({ type: z.literal('LobbyClosed'), reason: z.enum(['EMPTY', 'IDLE', 'ADMIN']) }),
]);

export type LobbyEvent = z.infer<typeof lobbyEventSchema>;
export type Departure = z.infer<typeof departure>;
export type LobbySettings = z.infer<typeof settingsSchema>;

export type LobbyStatus = 'OPEN' | 'PLAYING' | 'CLOSED';

export interface LobbySeat {
  /** Null for a bot. */
  readonly account: string | null;
  readonly ready: boolean;
  /** Hashed. */
  readonly entropy: string | null;
}

export interface Lobby {
  readonly settings: LobbySettings;
  readonly status: LobbyStatus;
  readonly host: string | null;
  readonly seats: readonly LobbySeat[];
  readonly kicked: readonly string[];
  /** All who have played a match here. They may come back for another, with no password. */
  readonly played: readonly string[];
  readonly closedByAdmin: boolean;
  /** Of the next match. */
  readonly commitment: string;
  readonly startsAt: number | null;
  /** The latest match started here. */
  readonly match: string | null;
  readonly openedAt: number;
  readonly changedAt: number;
}

const seatFor = (seated: string | null): LobbySeat => ({ account: seated, ready: seated === null, entropy: null });

function evolveLobby(before: Lobby | null, event: LobbyEvent, at: number): Lobby {
  if (event.type === 'LobbyOpened') {
    const { settings, host, commitment } = event;
    const empty = { kicked: [], played: [], closedByAdmin: false, startsAt: null, match: null };
    return {
      ...empty,
      settings,
      status: 'OPEN',
      host,
      seats: [seatFor(host)],
      commitment,
      openedAt: at,
      changedAt: at,
    };
  }
  if (!before) throw new Error('A lobby must begin with LobbyOpened.');
  const lobby = { ...before, changedAt: at };
  const { seats } = lobby;

  switch (event.type) {
    case 'PlayerJoined':
      return { ...lobby, seats: [...seats, seatFor(event.account)] };
    case 'PlayerLeft':
      return {
        ...lobby,
        seats: seats.filter((seat) => seat.account !== event.account),
        host: lobby.host === event.account ? null : lobby.host,
        kicked: event.reason === 'KICKED' ? [...lobby.kicked, event.account] : lobby.kicked,
      };
    case 'HostChanged':
      return { ...lobby, host: event.host };
    case 'BotAdded':
      return { ...lobby, seats: [...seats, seatFor(null)] };
    case 'BotRemoved':
      return { ...lobby, seats: seats.toSpliced(event.seat, 1) };
    case 'ReadinessChanged': {
      const { ready, entropy } = event;
      return {
        ...lobby,
        seats: seats.map((seat) => (seat.account === event.account ? { ...seat, ready, entropy } : seat)),
      };
    }
    case 'CountdownBegan':
      return { ...lobby, startsAt: event.endsAt };
    case 'CountdownStopped':
      return { ...lobby, startsAt: null };
    case 'LobbyMatchBegan': {
      const played = [...new Set([...lobby.played, ...peopleIn(lobby)])];
      return {
        ...lobby,
        status: 'PLAYING',
        startsAt: null,
        match: event.match,
        commitment: event.nextCommitment,
        played,
      };
    }
    case 'LobbyReopened':
      return { ...lobby, status: 'OPEN', seats: seats.map((seat) => seatFor(seat.account)) };
    case 'LobbyClosed':
      return { ...lobby, status: 'CLOSED', startsAt: null, closedByAdmin: event.reason === 'ADMIN' };
  }
}

export const lobbyKind = streamKind('lobby', lobbyEventSchema, evolveLobby);

export function isSeated({ seats }: Lobby, seated: string): boolean {
  return seats.some((seat) => seat.account === seated);
}

export function peopleIn({ seats }: Lobby): string[] {
  return seats.flatMap((seat) => seat.account ?? []);
}

/** Whether the caller may know who sits here. It is asked who that is only for a private lobby. */
export function showsPlayersTo(lobby: Lobby, request: { readonly caller: Caller | null }): boolean {
  if (lobby.settings.password === null) return true;
  const { caller } = request;
  return caller !== null && (caller.admin || isSeated(lobby, caller.id));
}
