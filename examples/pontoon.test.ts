// Run it with `npx jiti pontoon.test.ts`. The test kit works under any test runner; this is Node's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkConformance, given, startOf } from 'rollbook/testing';
import pontoon from './pontoon.js';

function holding(...hands: number[][]) {
  const start = startOf(pontoon);
  const players = start.players.map((player) => ({ ...player, hidden: hands[player.seat] ?? [] }));
  return given(pontoon, { ...start, players });
}

await test('a seat rolls once before it stands', () => {
  const { refusal } = holding([6, 6], [1, 1]).when({ type: 'Stand' });
  assert.equal(refusal?.message, 'Roll once before you stand.');
});

await test('a hand over the target loses to any other', () => {
  const { state } = holding([6, 6], [1, 1])
    .when({ type: 'Roll', count: 2 }, { rolls: [5, 5] })
    .when({ type: 'Roll', count: 1 }, { rolls: [2] })
    .when({ type: 'Stand' })
    .when({ type: 'Stand' });
  assert.deepEqual(pontoon.outcome(state)?.scores, [0, 4]);
});

await test('the game keeps the contract, and its secrets', () => {
  checkConformance(pontoon);
});
