import { z } from 'zod';
import { defineGame } from '../game/define-game';
import { actionLabel } from './describe';

const nameOf = (seat) => ['Ada', 'Bo'][seat];
const seat = z.int().meta({ seat: true });
const gameWith = (schemas) => defineGame({ title: 'Any', schemas });

it('shows the view of a game with no render as labelled parts', () => {
  const view = z.object({
    tick: z.int().meta({ internal: true }),
    dealer: seat.nullable(),
    hands: z.array(z.array(z.string())).meta({ perSeat: true }),
    board: z.array(seat.nullable()),
  });
  const seen = {
    tick: 7,
    round: 2,
    phase: 'LAST_ROUND',
    dealer: 1,
    trump: null,
    hands: [['QS', '10H'], []],
    board: [0, null, null, 1],
    rows: [
      [1, 20],
      [3, 4],
    ],
    trick: [{ seat: 1, card: 'JH' }],
    market: [
      { cost: 1, open: true },
      { cost: 2, open: false },
    ],
    piles: [[1], [2, 3]],
  };
  expect(gameWith({ view }).render(seen, nameOf)).toBe(`Round: 2
Phase: Last round
Dealer: Bo
Trump: -
Hands
  Ada: QS, 10H
  Bo: none
Board
  Ada -
  -   Bo
Rows
  1  20
  3  4
Trick
  Bo
    Card: JH
Market: cost 1, open yes; cost 2, open no
Piles
  1: 1
  2: 2, 3`);
});

it.each([
  [{ type: 'Stood', seat: 0 }, 'Ada stood.'],
  [{ type: 'Rolled', seat: 1, dice: [3, 4] }, 'Bo rolled: dice 3 4.'],
  [{ type: 'Dealt', seat: 1, hidden: [], extra: null }, 'Bo was dealt.'],
  [{ type: 'CardPlayed', seat: 0, card: 'QS' }, 'Card played (Ada): QS.'],
  [{ type: 'RoundEnded', winners: [0, 1], pot: 0 }, 'Round ended: winners (Ada, Bo), pot 0.'],
  [{ type: 'Robbed', seat: 0, target: 1 }, 'Ada robbed: target Bo.'],
  [{ type: 'Aimed', seat: 0, target: 1, at: { x: 1, y: 2 } }, 'Ada aimed: target 1, at (x 1, y 2).'],
])('says %j, in a game with no describe, as a sentence', (event, sentence) => {
  const schema = z.discriminatedUnion('type', [
    z.object({ type: z.literal('Robbed'), target: seat }),
    z.object({ type: z.literal('Aimed'), target: z.int() }),
  ]);
  expect(gameWith({ event: schema }).describe(event, nameOf)).toBe(sentence);
});

it('labels any action, and keeps the spelling of a card', () => {
  const actions = [{ type: 'Stand' }, { type: 'Roll', count: 2 }, { type: 'PlayCard', card: 'JH' }];
  expect(actions.map((action) => actionLabel(action, nameOf))).toEqual(['Stand', 'Roll: count 2', 'Play card: JH']);
});
