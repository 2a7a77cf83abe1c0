import { accept, refuse, type Decision } from 'rollbook/engine';
import { invitationOf, isSeated, type Lobby, type LobbyEvent } from './lobby';

const MAX_INVITATIONS = 50;

/** For a sender who is seated in an open lobby. Inviting a player again does nothing. */
export function invite(lobby: Lobby, by: string, account: string): Decision<LobbyEvent> {
  if (isSeated(lobby, account)) return refuse('ALREADY_SEATED', 'That player has a seat here.');
  if (invitationOf(lobby, account)) return accept();
  if (lobby.kicked.includes(account)) return refuse('WAS_KICKED', 'The host has removed that player from this lobby.');
  if (lobby.declined.includes(account)) return refuse('DECLINED', 'That player has declined to play here.');
  if (lobby.invited.length + lobby.declined.length >= MAX_INVITATIONS) {
    return refuse('TOO_MANY_INVITATIONS', `A lobby can invite ${MAX_INVITATIONS} players to one match.`);
  }
  return accept({ type: 'PlayerInvited', account, by, game: lobby.settings.game });
}

/** An invitation that has lapsed needs no answer, so declining it does nothing. */
export function decline(lobby: Lobby, account: string): Decision<LobbyEvent> {
  return invitationOf(lobby, account) ? accept({ type: 'InvitationDeclined', account }) : accept();
}
