import type { LobbyFields, SeatFields } from 'rollbook/client';
import { teamName, teamOf, wordsOf } from 'rollbook/engine';
import { seatName } from '../menus/listings';
import { fitted } from '../screen/columns';
import { dim, styled, type Span, type Style } from '../screen/text';

const TEAM_COLOURS: readonly Style[] = ['cyan', 'magenta', 'yellow', 'blue'];

export const seatAt = ({ seats }: LobbyFields, wanted: number) => seats.find(({ index }) => index === wanted);

function occupant(seat: SeatFields): string {
  return seat.level ? `${seatName(seat)} (${wordsOf(seat.level).toLowerCase()})` : seatName(seat);
}

/** A seat's side, who has it, and whether they are ready. */
export function seatLine(lobby: LobbyFields, index: number): Span[] {
  const seat = seatAt(lobby, index);
  const team = teamOf(lobby.teams, index);
  const side = team === null ? '' : styled(`${teamName(team)}  `, TEAM_COLOURS[team % TEAM_COLOURS.length]);
  if (!seat) return [side, dim('free')];
  if (lobby.playersHidden) return [side, 'taken'];
  return [
    side,
    fitted(occupant(seat), 34),
    seat.ready ? styled('ready    ', 'green') : dim('not ready'),
    dim(seat.account && seat.account.id === lobby.host?.id ? '  host' : ''),
  ];
}
