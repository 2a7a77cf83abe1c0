import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkConformance, given, startOf } from 'rollbook/testing';
import game from './game.js';

const after = (columns: string) =>
  Array.from(columns, Number).reduce(
    (scene, column) => scene.when({ type: 'Drop', column }),
    given(game, startOf(game)),
  );
const winnersAfter = (columns: string) => game.outcome(after(columns).state)?.winners;

await test('four in a row win: across, up and on both diagonals', () => {
  assert.deepEqual(['0011223', '0101010', '01122323363', '65544343303'].map(winnersAfter), [[0], [0], [0], [0]]);
});

await test('a row does not go round the edge', () => {
  assert.equal(winnersAfter('405162031'), undefined);
});

await test('a column holds six discs', () => {
  assert.equal(after('3333333').refusal?.message, '"column" cannot be 3. That column is full.');
});

await test('the game keeps the contract', () => {
  checkConformance(game);
});
