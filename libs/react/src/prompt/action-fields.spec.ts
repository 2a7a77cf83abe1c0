import { jsonSchemaOf, range, z } from 'rollbook/engine';
import { ActionGroup, numbersText } from './action-fields';

const schema = jsonSchemaOf(
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('Bid'), amount: z.int().min(0).max(20) }),
    z.object({ type: z.literal('Guess'), word: z.string() }),
    z.object({ type: z.literal('Discard'), cards: z.array(z.int()) }),
    z.object({ type: z.literal('Rob'), victim: z.int().meta({ seat: true }) }),
  ]),
);
const groupOf = (type, name, values) =>
  new ActionGroup(
    type,
    values.map((value) => ({ type, [name]: value })),
    schema,
  );

it('asks for one of many numbers in one field, and for one of a few with buttons', () => {
  const bids = groupOf('Bid', 'amount', range(21));
  expect([bids.fitsButtons, bids.needsTyping]).toEqual([false, false]);
  expect(bids.fill({ amount: '13' })).toMatchObject({
    fields: [{ control: 'number' }],
    action: { type: 'Bid', amount: 13 },
  });
  expect(groupOf('Bid', 'amount', range(3)).fitsButtons).toBe(true);
  expect(groupOf('Rob', 'victim', range(6))).toMatchObject({ fitsButtons: true, needsTyping: false });
  expect(numbersText({ values: range(21), open: false })).toBe('0 to 20');
  expect([true, false].map((open) => numbersText({ values: [100, 1, 50], open }))).toEqual(['1 to 100', '1, 50, 100']);
});

it('offers in each field only what the fields before it leave legal', () => {
  const moves = new ActionGroup('Move', [
    { type: 'Move', from: 'a2', to: 'a3' },
    { type: 'Move', from: 'b7', to: 'b8', promotion: 'q' },
    { type: 'Move', from: 'b7', to: 'b8', promotion: 'n' },
  ]);
  expect(moves.fill({}).action).toStrictEqual(moves.actions[0]);
  const { fields, action } = moves.fill({ from: '"b7"', to: '"a3"', promotion: '"n"' });
  expect(fields.map(({ values }) => values)).toEqual([['a2', 'b7'], ['b8'], ['q', 'n']]);
  expect(action).toEqual(moves.actions[2]);
});

it('takes a word or a list that the game gives only samples of', () => {
  const [guesses, discards] = [groupOf('Guess', 'word', ['apple']), groupOf('Discard', 'cards', [[1], [2, 3]])];
  expect([guesses.needsTyping, discards.needsTyping]).toEqual([true, true]);
  expect(guesses.fill({ word: '007' }, true).action).toEqual({ type: 'Guess', word: '007' });
  for (const cards of ['4, 5', ' 4  5']) expect(discards.fill({ cards }, true).action.cards).toEqual([4, 5]);
});
