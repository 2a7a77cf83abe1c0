import { itemAt, range, type Moment, type Seat, type MatchConfig } from 'rollbook/engine';
import { contentForSeats, RESERVE_PER_TERRITORY, RULE_SET_CONTENT } from '../content';
import { TERRITORIES, type Territory } from '../map/territories';
import { drawMission } from '../missions';
import type { Event } from '../schemas/events';
import type { Options } from '../schemas/options';
import { turnPosition } from '../state';

export function setup(config: MatchConfig<Options>, { dice }: Moment): Event[] {
  const seats = config.seats.length;
  const { compensation } = contentForSeats(seats);
  const { compensates } = RULE_SET_CONTENT[config.options.rules];
  // Drawn before placing, because the compensation for moving later is placed with the rest of the reserve.
  const firstSeat = dice.pick(range(seats));
  const shares = deal(dice.shuffle(TERRITORIES), dealingOrder(config));

  const dealt = shares.map((territories, seat): Event => ({
    type: 'TerritoriesDealt',
    seat,
    territories,
    reserve: Math.floor(TERRITORIES.length / seats) * RESERVE_PER_TERRITORY,
    compensation: compensates ? itemAt(compensation, turnPosition(seat, firstSeat, seats)) : 0,
  }));
  const missions = (config.options.missions ? shares : []).map((territories, seat): Event => ({
    type: 'MissionDealt',
    seat,
    mission: drawMission({ seat, seats, territories }, dice),
  }));
  return [{ type: 'FirstSeatDrawn', seat: firstSeat }, ...dealt, ...missions];
}

/** By seat. Dealing round the table gives the leftovers to those who come first in the order. */
function deal(shuffled: readonly Territory[], order: readonly Seat[]): Territory[][] {
  return range(order.length).map((seat) => shuffled.filter((_, index) => order[index % order.length] === seat).sort());
}

function dealingOrder({ seats, options }: MatchConfig<Options>): Seat[] {
  const priority = (seat: Seat) => {
    const { host, seniority } = itemAt(seats, seat);
    return host && options.leftovers === 'HOST_FIRST' ? -1 : seniority;
  };
  return range(seats.length).sort((one, other) => priority(one) - priority(other));
}
