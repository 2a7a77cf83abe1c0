import { LocalMatch } from 'rollbook/engine';
import { given } from 'rollbook/testing';
import { holdingAt } from './board';
import { CARDS } from './cards';
import conquest from '../game';
import { TERRITORIES } from './map/territories';

const MARKS = ['A', 'B', 'C', 'D'];

/**
 * Seat 0's turn in round 1. A holding is written 'A5': seat 0 with five units; '-' is neutral.
 * The territories that are not named are as `rest`.
 */
export function position(holdings, { rest = 'B1', seats = 2, rules = 'BALANCED', players = [], ...others } = {}) {
  const table = { options: { rules }, seats: MARKS.slice(0, seats) };
  const blank = conquest.initial(table);
  return {
    ...blank,
    board: TERRITORIES.map((territory) => {
      const text = holdings[territory] ?? rest;
      return { territory, owner: text[0] === '-' ? null : MARKS.indexOf(text[0]), units: Number(text.slice(1)) };
    }),
    players: blank.players.map((player, seat) => ({ ...player, status: 'PLAYING', ...players[seat] })),
    currentSeat: 0,
    turn: 1,
    round: 1,
    ...others,
  };
}

export const givenPosition = (holdings, setting) => given(conquest, position(holdings, setting));

/** A holding in the notation of `position`. */
export function at({ board }, territory) {
  const { owner, units } = holdingAt(board, territory);
  return `${MARKS[owner] ?? '-'}${units}`;
}

/** The same holding on each of these territories. */
export const allOf = (territories, holding) => Object.fromEntries(territories.map((territory) => [territory, holding]));

export const cards = (...territories) => territories.map((name) => CARDS.find(({ territory }) => territory === name));

export const typesOf = ({ events }) => events.map(({ type }) => type);

export const attack = (from, to, units) => ({ type: 'Attack', from, to, units });
export const PASS = { type: 'Pass' };
export const FINISH_PLACING = { type: 'FinishPlacing' };

/** The rolls with which one die beats one. */
export const WIN = { rolls: [6, 1] };

export const newMatch = (seats, options = {}, seed = 'match', terms = {}) =>
  new LocalMatch(conquest, { seed, seats, options, terms });

/** Resigning is no action, so `given` cannot play it. */
export function afterResigning(start, seat) {
  const { events } = conquest.resign(start, { seat });
  return { events, state: events.reduce(conquest.evolve, start) };
}
