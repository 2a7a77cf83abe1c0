import { range, type Dice, type Seat } from 'rollbook/engine';
import { holdingAt, holdingsOf } from './board';
import { contentForSeats } from './content';
import { REGION_TERRITORIES, REGIONS, type Territory } from './map/territories';
import type { Event } from './schemas/events';
import type { Mission } from './schemas/pieces';
import { playerAt, seatsInPlay, type State } from './state';

interface Recipient {
  readonly seat: Seat;
  readonly seats: number;
  readonly territories: readonly Territory[];
}

/** Each player's mission is drawn by itself, so that one's own says nothing about the others. */
export function drawMission({ seat, seats, territories: held }: Recipient, dice: Dice): Mission {
  const sizes = contentForSeats(seats).missions;
  const chosen = dice.shuffle(REGIONS).slice(0, sizes.regions);
  const regions = REGIONS.filter((region) => chosen.includes(region));
  const territories = regions.flatMap((region) => REGION_TERRITORIES[region]);

  const missions: Mission[] = [{ type: 'HoldTerritories', count: sizes.territories }];
  if (territories.some((territory) => !held.includes(territory))) {
    missions.push({ type: 'HoldRegions', regions, territories });
  }
  if (sizes.elimination) {
    missions.push({ type: 'EliminatePlayer', target: dice.pick(range(seats)), fallbackCount: sizes.territories });
  }
  return missionWithout(dice.pick(missions), seat);
}

/** The mission as it stands for a player who cannot eliminate this seat. */
export function missionWithout(mission: Mission, seat: Seat): Mission {
  const fallsBack = mission.type === 'EliminatePlayer' && mission.target === seat;
  return fallsBack ? { type: 'HoldTerritories', count: mission.fallbackCount } : mission;
}

/** The win of the first player, from the one in turn on, whose mission is complete. */
export function missionVictory(state: State): Event | null {
  if (state.ending) return null;
  for (const seat of seatsInPlay(state, state.currentSeat ?? state.firstSeat)) {
    const { mission } = playerAt(state, seat);
    if (mission && isComplete(state, seat, mission)) return { type: 'MissionCompleted', seat, mission };
  }
  return null;
}

function isComplete({ board, departed }: State, seat: Seat, mission: Mission): boolean {
  switch (mission.type) {
    case 'HoldRegions':
      return mission.territories.every((territory) => holdingAt(board, territory).owner === seat);
    case 'HoldTerritories':
      return holdingsOf(board, seat).length >= mission.count;
    case 'EliminatePlayer':
      // A mission whose target left in any other way has already been replaced, so this player must have eliminated it.
      return departed.includes(mission.target);
  }
}
