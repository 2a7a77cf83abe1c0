import type { Game } from '../game/game';
import { GameFault } from '../game/game-fault';
import { range } from '../lists';
import type { Seat } from '../viewer';

/** The seats of each side. Every seat is in exactly one. */
export type Teams = readonly (readonly Seat[])[];

/** The teams that a game makes of this many seats, or null if each plays alone. */
export function teamsOf(game: Pick<Game, 'id' | 'teams'>, seats: number, options: unknown): Seat[][] | null {
  const teams = game.teams?.(seats, options) ?? null;
  if (teams === null) return null;
  if (areTeams(teams, seats)) return teams.map((team) => [...team]);
  throw new GameFault(game.id, 'teams', `did not put each of the seats 0 to ${seats - 1} in exactly one team`);
}

export function areTeams(given: unknown, seats: number): boolean {
  if (!Array.isArray(given) || !given.every((team) => Array.isArray(team) && team.length > 0)) return false;
  const members: unknown[] = given.flat();
  return members.length === seats && range(seats).every((seat) => members.includes(seat));
}

/** The teams, or without any, each seat as a side of its own. */
export function sidesOf(teams: Teams | null | undefined, seats: number): Teams {
  return teams ?? range(seats).map((seat) => [seat]);
}

/** The number of a seat's team, from 0. */
export function teamOf(teams: Teams | null | undefined, seat: Seat): number | null {
  return teams ? teams.findIndex((team) => team.includes(seat)) : null;
}

export const teamName = (team: number) => `Team ${team + 1}`;
