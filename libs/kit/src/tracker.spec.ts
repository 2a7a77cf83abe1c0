import { guarded } from '@rollbook/guard';
import { gameWith, matchOf } from './games.fixture';
import { z } from './index';

function fail() {
  throw new Error('A bug');
}
const passing = (move) => ({ moves: { Pass: { event: 'Passed', choose: { far: z.int() }, ...move } } });

it.each([
  ['moves.Pass.do threw an error: A bug', passing({ do: fail })],
  ['moves.Pass.choose.far.from threw an error: A bug', passing({ choose: { far: { of: z.int(), from: fail } } })],
  ['phases.play.end threw an error: A bug', { ...passing({}), seats: 1, phases: { play: { end: fail } } }],
  ['moves.Pass.if called Math.random', passing({ if: () => Math.random() < 2 })],
  ['moves.Pass threw an error: moves.Pass.do is async', passing({ do: async () => undefined })],
])('tells the author that %s, and players no name of a move', (message, parts) => {
  const match = matchOf(guarded(gameWith(parts)));
  const fault = { message: expect.stringContaining(message), publicMessage: expect.stringContaining('fault: decide') };
  expect(() => match.act(0, { type: 'Pass', far: 1 })).toThrow(expect.objectContaining(fault));
});
