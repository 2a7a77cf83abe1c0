import { gameFaults } from 'rollbook/engine';
import { gameWith, matchOf } from './games.fixture';
import { hand, secret, z } from './index';

const withMove = (parts) => ({ moves: { Pass: { event: 'Passed', ...parts } } });

it.each([
  ['outcome is missing.', { outcome: undefined }],
  ['The game has no part called "endIf".', { outcome: undefined, endIf: () => null }],
  ['seats must be a whole number, or { min, max }.', { seats: '2' }],
  ['state.board must be a zod schema, or one in secret(), hand() or pile().', { state: { board: [] } }],
  ['state.players has a name that the kit uses itself.', { state: { players: z.int() } }],
  ['state.code needs a value to start with. Give it a default.', { state: { code: z.email() } }],
  ['player.bid cannot be optional. Make it nullable.', { player: { bid: z.int().optional() } }],
  ['moves cannot be empty.', { moves: {} }],
  ['moves.pass must begin with a capital.', { moves: { pass: { event: 'Passed' } } }],
  ['moves.Pass.event is missing.', withMove({ event: undefined })],
  ['moves.Pass.do must be a function.', withMove({ do: 'nothing' })],
  [
    'moves.Pass.choose.card must be a zod schema, or { of: schema, from, if }.',
    withMove({ choose: { card: () => [] } }),
  ],
  ['moves.Pass.choose.dice has a name that the kit uses itself.', withMove({ choose: { dice: z.int() } })],
  ['moves.Go.event is "Went", as that of Run is.', { moves: { Run: { event: 'Went' }, Go: { event: 'Went' } } }],
  [
    'moves.Go is in no phase.',
    { moves: { Run: { event: 'Ran' }, Go: { event: 'Went' } }, phases: { a: { moves: ['Run'] } } },
  ],
  ['phases.night.moves has "Sleep", which is no move.', { phases: { night: { moves: ['Sleep'] } } }],
  ['phases.night.order must be "turns", "any" or "sealed".', { phases: { night: { order: 'all' } } }],
  ['phases.night.timeUp names no move of that phase.', { phases: { night: { timeUp: 'Sleep' } } }],
  ['show.score names no secret part of state or player.', { player: { score: z.int() }, show: { score: () => true } }],
  ['show.cards is "team", but the game has no teams.', { player: { cards: hand(z.int()) }, show: { cards: 'team' } }],
])('says in one line: %s', (sentence, parts) => {
  expect(() => gameWith(parts)).toThrow(new Error(sentence));
});

it('starts each part with its default, or else the first value of its schema', () => {
  const rules = gameWith({
    state: {
      lives: z.int().min(1),
      coins: z.int().default(5),
      name: z.string(),
      grid: z.array(z.array(z.int().nullable()).length(2)).length(2),
      goods: z.record(z.enum(['WOOD', 'CLAY']), z.int()),
      notes: z.record(z.string(), z.int()),
      at: z.tuple([z.int(), z.boolean()]),
      mood: secret(z.object({ kind: z.enum(['CALM', 'WILD']), since: z.int().optional() })),
    },
  });
  const { players, flow, ...parts } = matchOf(rules).match.state;
  expect(gameFaults(rules)).toEqual([]);
  expect(parts).toStrictEqual({
    lives: 1,
    coins: 5,
    name: '',
    grid: [
      [null, null],
      [null, null],
    ],
    goods: { WOOD: 0, CLAY: 0 },
    notes: {},
    at: [0, false],
    mood: { kind: 'CALM' },
  });
});
