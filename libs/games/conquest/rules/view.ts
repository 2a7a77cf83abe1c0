import { sees, type Seat, type Viewer } from 'rollbook/engine';
import { holdingsOf, unitsIn } from './board';
import { roundsToPeace } from './play/turns';
import type { Event, SeenEvent } from './schemas/events';
import type { PlayerView, View } from './schemas/view';
import { captureEarnsCard, deckSize, nextTradeOf, playerAt, type State } from './state';

export function view(state: State, viewer: Viewer): View {
  const { rules, round, firstSeat, currentSeat, lastBattle, ending } = state;
  return {
    rules,
    phase: ending ? 'OVER' : currentSeat === null ? 'PLACING' : 'TURNS',
    round,
    firstSeat,
    currentSeat: ending ? null : currentSeat,
    board: [...state.board],
    players: state.players.map((_, seat) => playerView(state, seat, viewer)),
    deckSize: deckSize(state),
    captureEarnsCard: captureEarnsCard(state),
    roundsToPeace: ending ? 0 : roundsToPeace(state),
    lastBattle,
    ending,
  };
}

function playerView(state: State, seat: Seat, viewer: Viewer): PlayerView {
  const player = playerAt(state, seat);
  const holdings = holdingsOf(state.board, seat);
  const wonByMission = state.ending?.reason === 'MISSION' && state.ending.winners.includes(seat);
  return {
    seat,
    status: player.status,
    territories: holdings.length,
    units: unitsIn(holdings),
    reserve: player.reserve,
    nextTrade: nextTradeOf(player),
    cardCount: player.hand.length,
    hand: sees(viewer, seat) ? [...player.hand] : null,
    mission: sees(viewer, seat) || wonByMission ? player.mission : null,
  };
}

export function redact(event: Event, viewer: Viewer): SeenEvent {
  switch (event.type) {
    case 'MissionDealt':
      return { type: event.type, seat: event.seat, mission: sees(viewer, event.seat) ? event.mission : null };
    case 'CardDrawn':
      return { type: event.type, seat: event.seat, card: sees(viewer, event.seat) ? event.card : null };
    case 'PlayerEliminated': {
      const { type, seat, by, cards } = event;
      return { type, seat, by, cardCount: cards.length, cards: sees(viewer, seat) || sees(viewer, by) ? cards : null };
    }
    // Listed one by one, so that a new event does not compile until someone has decided who may see it.
    case 'FirstSeatDrawn':
    case 'TerritoriesDealt':
    case 'Reinforced':
    case 'PlacingFinished':
    case 'TurnOpened':
    case 'UnitsMoved':
    case 'BattleFought':
    case 'TerritoryCaptured':
    case 'CardsTraded':
    case 'TurnPassed':
    case 'PlayerWithdrew':
    case 'MissionCompleted':
    case 'PeaceDeclared':
      return event;
  }
}
