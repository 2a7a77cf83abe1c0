import { counted, listed, type SeatNames } from 'rollbook/engine';
import { placeName } from '../map/territories';
import type { EventOf, SeenEvent } from '../schemas/events';
import type { Battle, Card, Mission } from '../schemas/pieces';

export function describe(event: SeenEvent, nameOf: SeatNames): string {
  if (event.type === 'PeaceDeclared')
    return `Nobody attacked for ${counted(event.rounds, 'round')}, so the war is over.`;
  const player = nameOf(event.seat);
  switch (event.type) {
    case 'FirstSeatDrawn':
      return `${player} will take the first turn.`;
    case 'TerritoriesDealt': {
      const extra = event.compensation > 0 ? `, and ${event.compensation} more for moving later` : '';
      return `${player} got ${event.territories.length} territories and a reserve of ${units(event.reserve)}${extra}.`;
    }
    case 'MissionDealt':
      return `${player} got a secret mission${event.mission ? `: ${describeMission(event.mission, nameOf)}` : ''}.`;
    case 'Reinforced':
      return `${player} put ${units(event.units)} on ${placeName(event.territory)}.`;
    case 'PlacingFinished':
      return `${player} finished placing.`;
    case 'TurnOpened':
      return `Round ${event.round}: ${player} began a turn${event.income > 0 ? ` with ${counted(event.income, 'new unit')}` : ''}.`;
    case 'UnitsMoved':
      return `${player} moved ${units(event.units)} from ${placeName(event.from)} to ${placeName(event.to)}.`;
    case 'BattleFought':
      return describeBattle(event, nameOf);
    case 'TerritoryCaptured':
      return `${player} captured ${placeName(event.to)}.`;
    case 'CardDrawn':
      return `${player} drew a card${event.card ? `: ${describeCard(event.card)}` : ''}.`;
    case 'CardsTraded':
      return `${player} traded ${describeTrade(event)}.`;
    case 'TurnPassed':
      return `${player} passed.`;
    case 'PlayerEliminated': {
      const loot = event.cardCount > 0 ? ` and took ${counted(event.cardCount, 'card')}` : '';
      const shown = event.cards?.length ? `: ${listed(event.cards.map(describeCard))}` : '';
      return `${nameOf(event.by)} eliminated ${player}${loot}${shown}.`;
    }
    case 'PlayerWithdrew':
      return `The territories of ${player} became neutral.`;
    case 'MissionCompleted':
      return `${player} completed the mission to ${describeMission(event.mission, nameOf)}.`;
  }
}

/** A phrase such as "hold 24 territories". */
export function describeMission(mission: Mission, nameOf: SeatNames): string {
  switch (mission.type) {
    case 'HoldRegions':
      return `hold ${listed(mission.regions.map(placeName))}`;
    case 'HoldTerritories':
      return `hold ${mission.count} territories`;
    case 'EliminatePlayer':
      return `eliminate ${nameOf(mission.target)}`;
  }
}

export function describeCard({ territory, kind }: Card): string {
  return `${placeName(territory)} (${kind.toLowerCase()})`;
}

export function describeBattle(battle: Battle, nameOf: SeatNames): string {
  const { seat, from, to, attackDice, defendDice, attackerLoses, defenderLoses } = battle;
  const dice = `${attackDice.join(' ')} against ${defendDice.join(' ')}`;
  const loser = defenderLoses === 0 ? 'the attacker' : attackerLoses === 0 ? 'the defender' : 'each side';
  const lost = units(Math.max(attackerLoses, defenderLoses));
  return `${nameOf(seat)} attacked ${placeName(to)} from ${placeName(from)}, ${dice}: ${loser} lost ${lost}.`;
}

function describeTrade({ cards, units: gained, bonusTerritories, bonusUnits }: EventOf<'CardsTraded'>): string {
  const traded = `${listed(cards.map(describeCard))} for ${units(gained)}`;
  if (bonusTerritories.length === 0) return traded;
  const each = bonusTerritories.length > 1 ? 'each of ' : '';
  return `${traded}, and got ${bonusUnits} more on ${each}${listed(bonusTerritories.map(placeName))}`;
}

function units(count: number): string {
  return counted(count, 'unit');
}
