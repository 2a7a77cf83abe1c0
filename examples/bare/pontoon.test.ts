// Run it with `npx jiti pontoon.test.ts`. The kit works under any test runner; this is Node's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sees } from 'rollbook/engine';
import { checkConformance, given } from 'rollbook/testing';
import pontoon, { isOver } from './pontoon.js';

const holding = (hidden: number[], open: number[] = []) => ({ hidden, open, standing: false });
const table = (...hands: ReturnType<typeof holding>[]) => given(pontoon, { target: 21, hands, last: 1 });

await test('a seat rolls once before it stands', () => {
  const { refusal } = table(holding([6, 6]), holding([1, 1])).when({ type: 'Stand' });
  assert.equal(refusal?.reason, 'ROLL_FIRST');
});

await test('a hand over the target loses to any other', () => {
  const { state } = table(holding([6, 6]), holding([1, 1], [2]))
    .when({ type: 'Roll', count: 2 }, { rolls: [5, 5] })
    .when({ type: 'Stand' })
    .when({ type: 'Stand' });
  assert.deepEqual(pontoon.outcome(state)?.scores, [0, 4]);
});

await test('the game keeps the contract, and its secrets', () => {
  checkConformance(pontoon, {
    rounds: 5,
    secrets: {
      scrambleState: (state, viewer, dice) => ({
        ...state,
        hands: state.hands.map((hand, seat) =>
          sees(viewer, seat) || isOver(state.hands) ? hand : { ...hand, hidden: [dice.between(1, 6), 1] },
        ),
      }),
      scrambleEvent: (event, viewer, dice) =>
        event.type === 'Dealt' && !sees(viewer, event.seat) ? { ...event, hidden: [dice.between(1, 6), 1] } : event,
    },
  });
});
