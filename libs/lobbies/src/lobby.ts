import type { Caller } from '@rollbook/api';
import { ABANDON_POLICIES, BOT_LEVELS, clockSchema, itemAt, type BotLevel } from 'rollbook/engine';
import { streamKind } from '@rollbook/event-store';
import { z } from 'zod';

const settingsSchema = z.object({
  game: z.string(),
  options: z.unknown(),
  minSeats: z.int(),
  maxSeats: z.int(),
  /** The id of a password's hash. */
  password: z.string().nullable(),
  turnSeconds: z.int().nullable(),
  clock: clockSchema.optional(),
  countdownSeconds: z.int(),
  rated: z.boolean(),
  onAbandon: z.enum(ABANDON_POLICIES),
  teams: z.array(z.array(z.int())).optional(),
});

const account = z.string();
/** BARRED: it was banned or erased. BUSY: it was in as many matches as an account may be. */
const departure = z.enum(['LEFT', 'KICKED', 'AWAY', 'BARRED', 'BUSY']);

export const lobbyEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('LobbyOpened'), settings: settingsSchema, host: account, commitment: z.string() }),
  z.object({ type: z.literal('PlayerJoined'), account }),
  z.object({ type: z.literal('PlayerLeft'), account, reason: departure }),
  z.object({ type: z.literal('PlayerInvited'), account, by: account, game: z.string() }),
  z.object({ type: z.literal('InvitationDeclined'), account }),
  z.object({ type: z.literal('HostChanged'), host: account }),
  z.object({ type: z.literal('BotAdded'), level: z.enum(BOT_LEVELS).optional() }),
  z.object({ type: z.literal('BotRemoved'), seat: z.int() }),
  /** The new index of each who is seated, in the order in which they sat down. */
  z.object({ type: z.literal('SeatsChanged'), indexes: z.array(z.int()) }),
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
  readonly index: number;
  /** Null for a bot. */
  readonly account: string | null;
  readonly level?: BotLevel;
  readonly ready: boolean;
  /** Hashed. */
  readonly entropy: string | null;
}

interface Invitation {
  readonly account: string;
  readonly by: string;
}

export interface Lobby {
  readonly settings: LobbySettings;
  readonly status: LobbyStatus;
  readonly host: string | null;
  /** In the order in which they were taken. */
  readonly seats: readonly LobbySeat[];
  /** How often the seats or the partners have changed. */
  readonly seating: number;
  /** What `seating` was when the latest match began. */
  readonly playedSeating: number;
  readonly kicked: readonly string[];
  /** Unanswered invitations, which take the place of a password. They lapse when a match begins. */
  readonly invited: readonly Invitation[];
  readonly declined: readonly string[];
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

/** A bot is always ready. */
const undecided = (seat: Omit<LobbySeat, 'ready' | 'entropy'>): LobbySeat => ({
  ...seat,
  ready: seat.account === null,
  entropy: null,
});

function withSeat(lobby: Lobby, occupant: Pick<LobbySeat, 'account' | 'level'>): Lobby {
  let index = 0;
  while (seatAt(lobby, index)) index++;
  return { ...lobby, seats: [...lobby.seats, undecided({ index, ...occupant })] };
}

/** The others move up, unless they have chosen their seats or sides depend on them. */
function withoutSeat(lobby: Lobby, leaves: (seat: LobbySeat) => boolean): Lobby {
  const seats = lobby.seats.filter((seat) => !leaves(seat));
  if (lobby.settings.teams) return reseated(lobby, seats);
  return { ...lobby, seats: lobby.seating > 0 ? seats : seats.map((seat, index) => ({ ...seat, index })) };
}

/** A change of seats makes every player unready again. */
function reseated(lobby: Lobby, seats: readonly LobbySeat[]): Lobby {
  return { ...lobby, seats: seats.map(undecided), seating: lobby.seating + 1 };
}

const NO_INVITATIONS = { invited: [], declined: [] };

function answered(lobby: Lobby, invitee: string): Lobby {
  return { ...lobby, invited: lobby.invited.filter(({ account }) => account !== invitee) };
}

function evolveLobby(before: Lobby | null, event: LobbyEvent, at: number): Lobby {
  if (event.type === 'LobbyOpened') {
    const { settings, host, commitment } = event;
    const empty = {
      ...NO_INVITATIONS,
      kicked: [],
      played: [],
      closedByAdmin: false,
      startsAt: null,
      match: null,
      seating: 0,
      playedSeating: 0,
    };
    return {
      ...empty,
      settings,
      status: 'OPEN',
      host,
      seats: [undecided({ index: 0, account: host })],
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
      return withSeat(answered(lobby, event.account), { account: event.account });
    case 'PlayerInvited':
      return { ...lobby, invited: [...lobby.invited, { account: event.account, by: event.by }] };
    case 'InvitationDeclined':
      return { ...answered(lobby, event.account), declined: [...lobby.declined, event.account] };
    case 'PlayerLeft':
      return {
        ...withoutSeat(lobby, (seat) => seat.account === event.account),
        host: lobby.host === event.account ? null : lobby.host,
        kicked: event.reason === 'KICKED' ? [...lobby.kicked, event.account] : lobby.kicked,
      };
    case 'HostChanged':
      return { ...lobby, host: event.host };
    case 'BotAdded':
      return withSeat(lobby, { account: null, ...(event.level && { level: event.level }) });
    case 'BotRemoved':
      return withoutSeat(lobby, ({ index }) => index === event.seat);
    case 'SeatsChanged':
      return reseated(
        lobby,
        seats.map((seat, at) => ({ ...seat, index: itemAt(event.indexes, at) })),
      );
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
        ...NO_INVITATIONS,
        status: 'PLAYING',
        startsAt: null,
        match: event.match,
        commitment: event.nextCommitment,
        played,
        playedSeating: lobby.seating,
      };
    }
    case 'LobbyReopened':
      return { ...lobby, status: 'OPEN', seats: seats.map(undecided) };
    case 'LobbyClosed':
      return { ...lobby, ...NO_INVITATIONS, status: 'CLOSED', startsAt: null, closedByAdmin: event.reason === 'ADMIN' };
  }
}

export const lobbyKind = streamKind('lobby', lobbyEventSchema, evolveLobby);

export function isSeated({ seats }: Lobby, seated: string): boolean {
  return seats.some((seat) => seat.account === seated);
}

export function invitationOf({ invited }: Lobby, invitee: string): Invitation | undefined {
  return invited.find(({ account }) => account === invitee);
}

export function seatAt({ seats }: Lobby, index: number): LobbySeat | undefined {
  return seats.find((seat) => seat.index === index);
}

export function seatsInOrder({ seats }: Lobby): LobbySeat[] {
  return seats.toSorted((one, other) => one.index - other.index);
}

export function peopleIn({ seats }: Lobby): string[] {
  return seats.flatMap((seat) => seat.account ?? []);
}

/** Whether the caller may know who sits here. The token is looked at only for a private lobby. */
export function showsPlayersTo(lobby: Lobby, request: { readonly caller: Caller | null }): boolean {
  if (lobby.settings.password === null) return true;
  const { caller } = request;
  return (
    caller !== null && (caller.admin || isSeated(lobby, caller.id) || invitationOf(lobby, caller.id) !== undefined)
  );
}
