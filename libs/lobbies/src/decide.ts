import { accept, refuse, type BotLevel, type Decision, type Refusal } from 'rollbook/engine';
import { decline, invite } from './invitations';
import { isSeated, peopleIn, seatAt, seatsInOrder, type Departure, type Lobby, type LobbyEvent } from './lobby';
import { shuffleSeats, takeSeat } from './seating';

/** `by` is the account that acts. Entropy is hashed. */
export type LobbyAction =
  | { readonly type: 'Join' | 'Leave' | 'Shuffle' | 'Decline'; readonly by: string }
  | { readonly type: 'AddBot'; readonly by: string; readonly level?: BotLevel }
  | { readonly type: 'TakeSeat'; readonly by: string; readonly seat: number }
  | { readonly type: 'Kick' | 'Invite'; readonly by: string; readonly account: string }
  | { readonly type: 'RemoveBot'; readonly by: string; readonly seat: number | null }
  | {
      readonly type: 'SetReady';
      readonly by: string;
      readonly ready: boolean;
      readonly entropy: string | null;
      readonly seating?: number;
    }
  | { readonly type: 'Start' | 'Rematch'; readonly by: string; readonly entropy: string | null };

export const IDLE_MS = 30 * 60_000;

/** These refusals depend on who the caller is, so the API answers them as FORBIDDEN. */
export const NOT_SEATED = refuse('NOT_SEATED', 'You have no seat in this lobby.');
export const NOT_HOST = refuse('NOT_HOST', 'Only the host may do that.');
export const KICKED = refuse('KICKED', 'The host has removed you from this lobby.');
export const NEVER_PLAYED = refuse('NEVER_PLAYED', 'A rematch is for those who have played in this lobby.');

const CLOSED = refuse('LOBBY_CLOSED', 'This lobby has closed.');
const SEATS_CHANGED = refuse('SEATS_CHANGED', 'The seats have just changed. Look at them, and say ready again.');
const IN_PROGRESS = refuse('MATCH_IN_PROGRESS', 'The match of this lobby has started.');

export function decideLobby(lobby: Lobby, action: LobbyAction): Decision<LobbyEvent> {
  const { by } = action;
  if (action.type === 'Rematch') return rematch(lobby, by, action.entropy);
  if (action.type === 'Decline') return decline(lobby, by);
  if (lobby.status === 'CLOSED') return CLOSED;
  if (action.type === 'Join' && isSeated(lobby, by)) return accept();
  if (action.type !== 'Join' && !isSeated(lobby, by)) return NOT_SEATED;
  if (lobby.status === 'PLAYING') return IN_PROGRESS;

  switch (action.type) {
    case 'Join':
      if (lobby.kicked.includes(by)) return KICKED;
      return unlessFull(lobby) ?? accept({ type: 'PlayerJoined', account: by });
    case 'Leave':
      return accept(...leave(lobby, by, 'LEFT'));
    case 'Invite':
      return unlessFull(lobby) ?? invite(lobby, by, action.account);
    case 'TakeSeat':
      return takeSeat(lobby, by, action.seat);
    case 'SetReady':
      if (action.ready && (action.seating ?? lobby.seating) !== lobby.seating) return SEATS_CHANGED;
      return setReady(lobby, by, action.ready, action.entropy);
    default:
      return lobby.host === by ? decideForHost(lobby, action) : NOT_HOST;
  }
}

function decideForHost(lobby: Lobby, action: LobbyAction): Decision<LobbyEvent> {
  switch (action.type) {
    case 'Kick':
      if (action.account === action.by) return refuse('CANNOT_KICK_YOURSELF', 'To give up your own seat, leave.');
      if (!isSeated(lobby, action.account)) return refuse('NO_SUCH_PLAYER', 'That player has no seat here.');
      return accept(...leave(lobby, action.account, 'KICKED'));
    case 'RemoveBot': {
      const seat = action.seat ?? seatsInOrder(lobby).findLast(({ account }) => account === null)?.index ?? -1;
      if (seatAt(lobby, seat)?.account !== null) return refuse('NO_SUCH_BOT', 'No bot sits there.');
      return accept({ type: 'BotRemoved', seat });
    }
    case 'Start':
      if (!hasEnough(lobby)) return refuse('TOO_FEW_PLAYERS', `A match needs ${lobby.settings.minSeats} seats filled.`);
      if (lobby.settings.rated && lobby.seats.some(({ account, ready }) => !ready && account !== action.by)) {
        return refuse('NOT_ALL_READY', 'A rated match starts only when every player is ready.');
      }
      return setReady(lobby, action.by, true, action.entropy);
    case 'AddBot':
      return unlessFull(lobby) ?? accept({ type: 'BotAdded', ...(action.level && { level: action.level }) });
    default:
      return shuffleSeats(lobby);
  }
}

/** Marks the player ready for a rematch. If need be, it first reopens the lobby and seats the player again. */
function rematch(lobby: Lobby, by: string, entropy: string | null): Decision<LobbyEvent> {
  if (!lobby.played.includes(by)) return NEVER_PLAYED;
  if (lobby.kicked.includes(by)) return KICKED;
  if (lobby.closedByAdmin) return CLOSED;
  if (lobby.status === 'PLAYING') return IN_PROGRESS;
  const seated = isSeated(lobby, by);
  const joined: LobbyEvent[] = seated ? [] : [{ type: 'PlayerJoined', account: by }];
  const ready: LobbyEvent = { type: 'ReadinessChanged', account: by, ready: true, entropy };
  if (lobby.status === 'OPEN') {
    // It may be sent from the page of the last match, which does not show the new seats.
    if (lobby.settings.rated && lobby.seating !== lobby.playedSeating) {
      return seated ? accept() : (unlessFull(lobby) ?? accept(...joined));
    }
    return seated ? setReady(lobby, by, true, entropy) : (unlessFull(lobby) ?? accept(...joined, ready));
  }
  // Players who were seated when the lobby closed are unseated, so that no match starts without their knowing.
  const gone = peopleIn(lobby)
    .filter((account) => account !== by)
    .map((account): LobbyEvent => ({ type: 'PlayerLeft', account, reason: 'AWAY' }));
  return accept({ type: 'LobbyReopened' }, ...gone, ...joined, { type: 'HostChanged', host: by }, ready);
}

/** The host's role passes to whoever has been seated longest, and a lobby with only bots closes. */
export function leave(lobby: Lobby, account: string, reason: Departure): LobbyEvent[] {
  const left: LobbyEvent = { type: 'PlayerLeft', account, reason };
  const [heir] = peopleIn(lobby).filter((person) => person !== account);
  if (heir === undefined) return [left, { type: 'LobbyClosed', reason: 'EMPTY' }];
  return lobby.host === account ? [left, { type: 'HostChanged', host: heir }] : [left];
}

function setReady(lobby: Lobby, account: string, ready: boolean, given: string | null): Decision<LobbyEvent> {
  const seat = lobby.seats.find((taken) => taken.account === account);
  const entropy = given ?? seat?.entropy ?? null;
  if (seat?.ready === ready && seat.entropy === entropy) return accept();
  return accept({ type: 'ReadinessChanged', account, ready, entropy });
}

function unlessFull({ seats, settings }: Lobby): Refusal | null {
  return seats.length < settings.maxSeats ? null : refuse('LOBBY_FULL', 'Every seat of this lobby is taken.');
}

function hasEnough({ seats, settings }: Lobby): boolean {
  return seats.length >= settings.minSeats;
}

/** What an open lobby does next with no player's command: 'start' its match, or add these events. */
export function nextFor(lobby: Lobby, now: number): 'start' | LobbyEvent[] {
  if (lobby.status !== 'OPEN') return [];
  const enough = hasEnough(lobby);
  if (enough && lobby.seats.every(({ ready }) => ready)) return 'start';
  // A countdown starts the match even for players who are not ready, so a rated lobby has none.
  const counts = enough && !lobby.settings.rated && lobby.seats.some(({ account, ready }) => account !== null && ready);
  if (!counts && lobby.startsAt !== null) return [{ type: 'CountdownStopped' }];
  if (!counts) return now >= lobby.changedAt + IDLE_MS ? [{ type: 'LobbyClosed', reason: 'IDLE' }] : [];
  if (lobby.startsAt !== null) return now >= lobby.startsAt ? 'start' : [];
  return [{ type: 'CountdownBegan', endsAt: now + lobby.settings.countdownSeconds * 1000 }];
}
