import { itemAt, z, type Seat } from 'rollbook/engine';
import type { State } from './checked';
import { isObject } from './json';
import type { PhaseRule } from './rules';

/** The schema of a seat's number. Text and the plain screen show the player's name for it. */
export const seat = z.int().min(0).meta({ seat: true });

/** The players in the order of play, from the one in seat `first`. That may be past the last seat. */
export function clockwise<Player>(players: readonly Player[], first: Seat): Player[] {
  return players.map((_, step) => itemAt(players, (first + step) % players.length));
}

/** The seats in a list of players or seats that the rules gave as `part`. Loaded rules have had no type check. */
export function seatsIn(list: unknown, count: number, part: string): Seat[] {
  if (!Array.isArray(list)) throw new Error(`${part} must be a list of players or seats.`);
  return list.map((item: unknown) => {
    const given = isObject(item) ? item.seat : item;
    if (typeof given === 'number' && Number.isInteger(given) && given >= 0 && given < count) return given;
    throw new Error(`${part} has ${JSON.stringify(item)}, which is no player or seat.`);
  });
}

/** The seats that a phase asks, in its order. */
export function askedIn({ name, who }: PhaseRule, state: State): Seat[] {
  return seatsIn(who ? who(state) : state.players, state.players.length, `phases.${name}.who`);
}
