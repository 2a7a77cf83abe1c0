import { itemAt, meanOf, range, type SimulatedMatch } from 'rollbook/engine';
import type { ActionOf } from '../actions';
import type { Event } from '../events/events';
import { FINAL_ROOM, FIRST_ROOM } from '../run/room';
import type { State } from '../state';

const CAREER_RUNS = 10;

/** The bot's choice of rolls: the best for CON, then AGI, STR and INT. */
export function suggestedRolls(rolls: readonly number[]): Omit<ActionOf<'CreateCharacter'>, 'type' | 'profile'> {
  const best = range(rolls.length).toSorted((one, other) => itemAt(rolls, other) - itemAt(rolls, one));
  return {
    constitution: itemAt(best, 0),
    agility: itemAt(best, 1),
    strength: itemAt(best, 2),
    intellect: itemAt(best, 3),
  };
}

export const simulation = {
  houseAction: ({ character, rolls }: State): ActionOf<'CreateCharacter'> | null =>
    character ? null : { type: 'CreateCharacter', profile: 'bot', ...suggestedRolls(rolls) },
  enough: ({ character }: State) => (character?.runsFinished ?? 0) >= CAREER_RUNS,
  statistics,
};

function statistics(matches: Iterable<SimulatedMatch<State, Event>>) {
  const careers: number[] = [];
  const deaths: Record<string, number> = {};
  const total = { xp: 0, runs: 0, coins: 0, rooms: 0, guardedRooms: 0, enemies: 0, items: 0, searches: 0 };

  for (const { state, events } of matches) {
    careers.push(state.character?.runsFinished ?? 0);
    total.xp += state.character?.xp ?? 0;
    const killer = state.death && (state.death.enemy ?? state.death.cause);
    if (killer) deaths[killer] = (deaths[killer] ?? 0) + 1;

    for (const event of events) {
      if (event.type === 'RoomSearched') total.searches++;
      if (event.type === 'RunEnded') {
        total.runs++;
        total.coins += event.coinsWon;
      }
      if (event.type === 'RoomDiscovered') {
        total.rooms++;
        total.guardedRooms += Number(event.room.number !== FIRST_ROOM && event.room.number !== FINAL_ROOM);
        total.enemies += event.enemies.length;
        total.items += event.items.length + event.hiddenItems.length;
      }
    }
  }

  const survivalOf = (runs: number) => meanOf(careers.filter((finished) => finished >= runs).length, careers.length);
  return {
    firstRunSurvival: survivalOf(1),
    tenRunSurvival: survivalOf(CAREER_RUNS),
    survivalByRun: range(CAREER_RUNS).map((index) => survivalOf(index + 1)),
    xpPerCharacter: meanOf(total.xp, careers.length),
    coinsPerCharacter: meanOf(total.coins, careers.length),
    coinsPerRun: meanOf(total.coins, total.runs),
    roomsPerRun: meanOf(total.rooms, total.runs),
    searchesPerRun: meanOf(total.searches, total.runs),
    enemiesPerRoom: meanOf(total.enemies, total.guardedRooms),
    itemsPerRoom: meanOf(total.items, total.rooms),
    deaths,
  };
}
