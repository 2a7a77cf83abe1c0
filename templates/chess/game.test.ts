import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkConformance, given, startOf } from 'rollbook/testing';
import game from './game.js';

const start = (fen?: string) => given(game, { ...startOf(game), ...(fen && { fen }) });

/** Moves such as `e2e4` and `e7e8q`. */
const play = (moves: string, scene = start()) =>
  moves.split(' ').reduce((before, move) => {
    const action = { type: 'Move', from: move.slice(0, 2), to: move.slice(2, 4), promotion: move[4] };
    return before.when(game.schemas.action.parse(action));
  }, scene);

const endOf = ({ state }: ReturnType<typeof start>) => {
  const outcome = game.outcome(state);
  return outcome && [outcome.reason, ...outcome.winners];
};

await test('checkmate wins', () => {
  assert.deepEqual(endOf(play('f2f3 e7e5 g2g4 d8h4')), ['CHECKMATE', 1]);
});

await test('a refusal says where the piece can go', () => {
  assert.equal(play('e2e5').refusal?.message, '"to" cannot be e5. Choose from e3, e4.');
});

await test('a pawn on the last rank must say what it becomes', () => {
  const before = start('8/4P3/8/8/8/k7/8/K7 w - - 0 1');
  assert.equal(play('e7e8', before).refusal?.message, '"promotion" is missing. Choose from n, b, r, q.');
  assert.match(play('e7e8r', before).state.fen, /^4R3/);
});

await test('the rules draw a game that cannot be won', () => {
  assert.deepEqual(endOf(play('c5b6', start('k7/8/8/2Q5/8/8/8/K7 w - - 0 1'))), ['STALEMATE']);
  assert.deepEqual(endOf(play('a1b2', start('k7/8/8/8/8/8/1r6/K7 w - - 0 1'))), ['INSUFFICIENT_MATERIAL']);
  assert.deepEqual(endOf(play('h1h2', start('k7/8/8/8/8/8/8/K6R w - - 99 80'))), ['FIFTY_MOVES']);
  assert.equal(endOf(play('g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1')), null);
  assert.deepEqual(endOf(play('g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8')), ['REPETITION']);
});

await test('the game keeps the contract', () => {
  checkConformance(game, { maxActions: 30, every: 3 });
});
