import { accept, counted, refuse, type Decision, type Dice, type Turn } from 'rollbook/engine';
import { defendDiceFor, lossesOf, rollDice } from '../battle';
import { holdingAt, holdingsOf } from '../board';
import { evolve } from '../evolve';
import { borders } from '../map/borders';
import { placeName } from '../map/territories';
import { missionVictory } from '../missions';
import type { ActionOf } from '../schemas/actions';
import type { Event, EventOf } from '../schemas/events';
import { captureEarnsCard, deckOf, playerAt, type State } from '../state';
import { notYours } from './troops';

export function attack(state: State, { from, to, units }: ActionOf<'Attack'>, { seat, dice }: Turn): Decision<Event> {
  const source = holdingAt(state.board, from);
  const target = holdingAt(state.board, to);
  if (source.owner !== seat) return notYours(from);
  if (target.owner === seat) return refuse('OWN_TERRITORY', `You hold ${placeName(to)} already.`);
  if (!borders(from, to)) return refuse('NOT_ADJACENT', `${placeName(from)} does not border ${placeName(to)}.`);
  if (units > source.units) {
    return refuse('TOO_FEW_UNITS', `${placeName(from)} has ${counted(source.units, 'unit')}, not ${units}.`);
  }

  const attackDice = rollDice(dice, units - 1);
  const defendDice = rollDice(dice, defendDiceFor(target.units));
  const losses = lossesOf(attackDice, defendDice);
  const battle = {
    type: 'BattleFought' as const,
    seat,
    defender: target.owner,
    from,
    to,
    attackDice,
    defendDice,
    ...losses,
  };
  if (losses.defenderLoses < target.units) return accept(battle);

  const events = [battle, ...capture(state, battle, dice)];
  const victory = playerAt(state, seat).mission && missionVictory(events.reduce(evolve, state));
  return victory ? accept(...events, victory) : accept(...events);
}

function capture(state: State, { seat, defender, from, to }: EventOf<'BattleFought'>, dice: Dice): Event[] {
  const events: Event[] = [{ type: 'TerritoryCaptured', seat, from, to }];
  if (captureEarnsCard(state)) events.push({ type: 'CardDrawn', seat, card: dice.pick(deckOf(state)) });
  if (defender !== null && holdingsOf(state.board, defender).length === 1) {
    events.push({ type: 'PlayerEliminated', seat: defender, by: seat, cards: [...playerAt(state, defender).hand] });
  }
  return events;
}
