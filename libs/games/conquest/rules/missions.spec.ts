import { publicDice, range } from 'rollbook/engine';
import conquest from '../game';
import { REGION_TERRITORIES, TERRITORIES } from './map/territories';
import { drawMission } from './missions';
import { afterResigning, allOf, attack, givenPosition, newMatch, position, WIN } from './position.fixture';

const hold = (count) => ({ type: 'HoldTerritories', count });
const eliminate = (target, fallbackCount = 20) => ({ type: 'EliminatePlayer', target, fallbackCount });
const withMissions = (...missions) => ({ seats: missions.length, players: missions.map((mission) => ({ mission })) });

function drawn(seats, territories = []) {
  const dice = publicDice('missions');
  return range(200).map(() => drawMission({ seat: 1, seats, territories }, dice));
}
const kindsOf = (missions) => [...new Set(missions.map(({ type }) => type))].sort();

describe('dealing missions', () => {
  it('happens only with the option', () => {
    const dealt = (options) => newMatch(3, options).match.state.players.map(({ mission }) => mission !== null);
    expect(dealt({})).toEqual([false, false, false]);
    expect(dealt({ missions: true })).toEqual([true, true, true]);
  });

  it('gives three kinds, but no elimination between two players', () => {
    expect(kindsOf(drawn(3))).toEqual(['EliminatePlayer', 'HoldRegions', 'HoldTerritories']);
    expect(kindsOf(drawn(2))).toEqual(['HoldRegions', 'HoldTerritories']);
  });

  it('falls back rather than set a player against itself', () => {
    expect([...new Set(drawn(4).flatMap(({ target }) => target ?? []))].sort()).toEqual([0, 2, 3]);
  });

  it('never asks for regions that the player was dealt', () => {
    expect(kindsOf(drawn(2, TERRITORIES))).toEqual(['HoldTerritories']);
  });
});

describe('a mission', () => {
  it('to hold regions wins with their last territory', () => {
    const territories = REGION_TERRITORIES.WESTMARCH;
    const mission = { type: 'HoldRegions', regions: ['WESTMARCH'], territories };
    const oneShort = givenPosition(
      { ...allOf(territories, 'A1'), ALDMOOR: 'A3', BRINDLE: 'B1', HARROW: 'B1' },
      withMissions(mission, hold(32)),
    ).when(attack('ALDMOOR', 'HARROW', 2), WIN);
    expect(conquest.outcome(oneShort.state)).toBeNull();

    const { events, state } = oneShort.when(attack('ALDMOOR', 'BRINDLE', 2), WIN);
    expect(events.at(-1)).toEqual({ type: 'MissionCompleted', seat: 0, mission });
    expect(conquest.outcome(state)).toEqual({ reason: 'MISSION', winners: [0], ranks: [1, 2], scores: [6, 26] });
  });

  it('to hold a number wins on reaching it, and is then shown to all', () => {
    const oneShort = givenPosition({ ALDMOOR: 'A3' }, withMissions(hold(3), hold(32))).when(
      attack('ALDMOOR', 'HARROW', 2),
      WIN,
    );
    expect(oneShort.state.ending).toBeNull();

    const { state } = oneShort.when(attack('ALDMOOR', 'BRINDLE', 2), WIN);
    expect(state.ending).toEqual({ reason: 'MISSION', winners: [0] });
    expect(conquest.view(state, 'spectator').players.map(({ mission }) => mission)).toEqual([hold(3), null]);
  });

  describe('to eliminate a player', () => {
    const holdings = { ALDMOOR: 'A2', BRINDLE: 'C1' };
    const afterElimination = (...missions) =>
      givenPosition(holdings, withMissions(...missions)).when(attack('ALDMOOR', 'BRINDLE', 2), WIN).state;

    it('wins by taking its last territory', () => {
      expect(afterElimination(eliminate(2), hold(32), hold(32)).ending).toEqual({ reason: 'MISSION', winners: [0] });
    });

    it('falls back when someone else does it', () => {
      const state = afterElimination(hold(32), eliminate(2, 31), hold(32));
      expect(state.ending).toBeNull();
      expect(conquest.view(state, 1).players[1].mission).toEqual(hold(31));
    });

    it('falls back when the target resigns', () => {
      const { state } = afterResigning(position(holdings, withMissions(eliminate(2), hold(32), hold(32))), 2);
      expect(state).toMatchObject({ ending: null, players: [{ mission: hold(20) }, {}, {}] });
    });

    it('wins out of turn when its fallback is met already', () => {
      const missions = [hold(32), eliminate(2, 30), hold(32)];
      expect(afterElimination(...missions).ending.winners).toEqual([1]);
      expect(afterResigning(position(holdings, withMissions(...missions)), 2).state.ending.winners).toEqual([1]);
    });

    it('yields to a mission that the player in turn completes with the same capture', () => {
      expect(afterElimination(hold(2), eliminate(2, 30), hold(32)).ending.winners).toEqual([0]);
    });
  });
});
