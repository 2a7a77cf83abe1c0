import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkConformance, given, startOf } from 'rollbook/testing';
import game from './game.js';

interface Deal {
  hands: string[];
  bids?: number[];
  tricks?: number[];
  bags?: number;
  played?: string[];
}

/** A trick that seat 0 is about to lead. */
function dealt({ hands, bids = [3, 3, 3, 3], tricks = [], bags = 0, played = [] }: Deal) {
  const start = startOf(game);
  const players = start.players.map(({ seat, score }) => {
    return {
      seat,
      score,
      bags,
      hand: hands[seat]?.split(' ') ?? [],
      bid: bids[seat] ?? null,
      tricks: tricks[seat] ?? 0,
    };
  });
  return given(game, { ...start, players, played, flow: { ...start.flow, phase: 'trick' } });
}

const play = (deal: Deal, cards: string) =>
  cards.split(' ').reduce((scene, card) => scene.when({ type: 'Play', card }), dealt(deal));

/** The scores of the two sides, once seat 0 has taken the last trick. */
function scoresAfter(deal: Omit<Deal, 'hands'>) {
  const hands = ['AH', '2H', '3H', '4H'];
  const { players } = play({ ...deal, hands, played: new Array<string>(48).fill('2S') }, hands.join(' ')).state;
  return players.slice(0, 2).map(({ score }) => score);
}

await test('a player follows suit', () => {
  assert.match(play({ hands: ['2H', '3H AC'] }, '2H AC').refusal?.message ?? '', /You must follow suit/);
});

await test('spades are led once they are broken, or when there is nothing else', () => {
  assert.match(play({ hands: ['2S 2H'] }, '2S').refusal?.message ?? '', /Spades have not been broken/);
  assert.equal(play({ hands: ['2S 2H'], played: ['3S'] }, '2S').refusal, null);
  assert.equal(play({ hands: ['2S 4S'] }, '2S').refusal, null);
});

await test('the highest spade takes the trick, or else the highest of the suit that was led', () => {
  const takerOf = (cards: string) => play({ hands: cards.split(' ') }, cards).state.leader;
  assert.deepEqual(['9H AC 10H 2H', 'AH 2S KH 3S'].map(takerOf), [2, 3]);
});

await test('a contract is worth ten a trick either way, and a bag one', () => {
  assert.deepEqual(scoresAfter({ bids: [3, 4, 3, 3], tricks: [4, 3, 3, 2] }), [62, -70]);
});

await test('a nil is worth 100 either way, and its tricks do not help the partner', () => {
  assert.deepEqual(scoresAfter({ bids: [0, 0, 5, 7], tricks: [0, 0, 4, 8] }), [-100 - 50 + 1, 100 + 71]);
});

await test('ten bags cost 100', () => {
  assert.deepEqual(scoresAfter({ bids: [3, 3, 3, 2], tricks: [4, 3, 3, 2], bags: 8 }), [62 - 100, 50]);
});

await test('the game keeps the contract, and its secrets', () => {
  checkConformance(game, { options: [{ target: 100 }], every: 5 });
});
