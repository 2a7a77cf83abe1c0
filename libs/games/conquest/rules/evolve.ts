import { firstRanked, updateAt, type Seat } from 'rollbook/engine';
import { withUnitsAdded, type Board } from './board';
import { indexOf } from './map/territories';
import { missionWithout } from './missions';
import { ranksIn } from './outcome';
import type { Event, EventOf } from './schemas/events';
import type { Ending } from './schemas/view';
import { seatsInPlay, type Player, type State } from './state';

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case 'FirstSeatDrawn':
      return { ...state, firstSeat: event.seat };
    case 'TerritoriesDealt':
      return afterDeal(state, event);
    case 'MissionDealt':
      return withPlayer(state, event.seat, () => ({ mission: event.mission }));
    case 'Reinforced': {
      const board = withUnitsAdded(state.board, event.territory, event.units);
      return withPlayer({ ...state, board }, event.seat, ({ reserve }) => ({ reserve: reserve - event.units }));
    }
    case 'PlacingFinished':
      return withPlayer(state, event.seat, () => ({ status: 'PLAYING' }));
    case 'TurnOpened': {
      const { seat, round, income } = event;
      const opened = { ...state, currentSeat: seat, turn: state.turn + 1, round, capturedThisTurn: false };
      return withPlayer(opened, seat, ({ reserve }) => ({ reserve: reserve + income }));
    }
    case 'UnitsMoved': {
      const left = withUnitsAdded(state.board, event.from, -event.units);
      return { ...state, board: withUnitsAdded(left, event.to, event.units) };
    }
    case 'BattleFought':
      return afterBattle(state, event);
    case 'TerritoryCaptured': {
      const captured = { territory: event.to, owner: event.seat, units: 1 };
      const board = withUnitsAdded(state.board, event.from, -1).with(indexOf(event.to), captured);
      return { ...state, board, capturedThisTurn: true };
    }
    case 'CardDrawn':
      return withPlayer(state, event.seat, ({ hand }) => ({ hand: [...hand, event.card] }));
    case 'CardsTraded':
      return afterTrade(state, event);
    case 'TurnPassed':
      return state;
    case 'PlayerEliminated': {
      const looted = withPlayer(state, event.by, ({ hand }) => ({ hand: [...hand, ...event.cards] }));
      return afterDeparture(looted, event.seat, event.by);
    }
    case 'PlayerWithdrew': {
      const board = state.board.map((holding) =>
        holding.owner === event.seat ? { ...holding, owner: null } : holding,
      );
      return afterDeparture({ ...state, board }, event.seat, null);
    }
    case 'MissionCompleted':
      return { ...state, ending: { reason: 'MISSION', winners: [event.seat] } };
    case 'PeaceDeclared':
      return { ...state, ending: { reason: 'PEACE', winners: firstRanked(ranksIn(state, [])) } };
  }
}

function withPlayer(state: State, seat: Seat, change: (player: Player) => Partial<Player>): State {
  return { ...state, players: updateAt(state.players, seat, (player) => ({ ...player, ...change(player) })) };
}

function afterDeal(state: State, { seat, territories, reserve, compensation }: EventOf<'TerritoriesDealt'>): State {
  const board = state.board.map((holding) =>
    territories.includes(holding.territory) ? { ...holding, owner: seat, units: 1 } : holding,
  );
  return withPlayer({ ...state, board }, seat, () => ({ reserve: reserve + compensation }));
}

function afterBattle(state: State, { type, ...battle }: EventOf<'BattleFought'>): State {
  const bled = withUnitsAdded(state.board, battle.from, -battle.attackerLoses);
  const board = withUnitsAdded(bled, battle.to, -battle.defenderLoses);
  return { ...state, board, lastBattle: battle, lastBattleRound: state.round };
}

function afterTrade(state: State, { seat, cards, units, bonusTerritories, bonusUnits }: EventOf<'CardsTraded'>): State {
  const board = bonusTerritories.reduce(
    (older, territory) => withUnitsAdded(older, territory, bonusUnits),
    state.board,
  );
  return withPlayer({ ...state, board }, seat, ({ hand, reserve, trades }) => ({
    hand: hand.filter((held) => !cards.some(({ territory }) => territory === held.territory)),
    reserve: reserve + units,
    trades: trades + 1,
  }));
}

/** `by` is null for a resignation. */
function afterDeparture(state: State, gone: Seat, by: Seat | null): State {
  const players = state.players.map((player, seat): Player => {
    if (seat === gone) return { ...player, status: by === null ? 'RESIGNED' : 'ELIMINATED', reserve: 0, hand: [] };
    return seat === by ? player : { ...player, mission: player.mission && missionWithout(player.mission, gone) };
  });
  const after = { ...state, players, departed: [...state.departed, gone] };
  const winners = seatsInPlay(after, 0);
  return winners.length > 1 ? after : { ...after, ending: { reason: whyOneIsLeft(state.board, by), winners } };
}

function whyOneIsLeft(board: Board, by: Seat | null): Ending['reason'] {
  if (by === null) return 'RESIGNATION';
  return board.every(({ owner }) => owner === by) ? 'CONQUEST' : 'LAST_PLAYER_LEFT';
}
