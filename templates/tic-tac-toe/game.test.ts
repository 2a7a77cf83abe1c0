import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkConformance, given, startOf } from 'rollbook/testing';
import game from './game.js';

const after = (...cells: number[]) =>
  cells.reduce((scene, cell) => scene.when({ type: 'Mark', cell }), given(game, startOf(game)));

await test('three in a row win', () => {
  assert.deepEqual(game.outcome(after(0, 3, 1, 4, 2).state)?.winners, [0]);
});

await test('a full board is a draw', () => {
  assert.equal(game.outcome(after(0, 1, 2, 4, 3, 5, 7, 6, 8).state)?.reason, 'BOARD_FULL');
});

await test('a cell is marked once', () => {
  assert.equal(after(4, 4).refusal?.message, '"cell" cannot be 4. Choose from 0, 1, 2, 3, 5, 6, 7, 8.');
});

await test('the game keeps the contract', () => {
  checkConformance(game);
});
