import { z } from 'zod';
import { guessing, guessingParts } from '../testing/guessing.fixture';
import { defineGame } from './define-game';
import { gameFaults } from './game-faults';

const withParts = (parts) => defineGame({ ...guessingParts, ...parts });
const withSchemas = (schemas) => withParts({ schemas: { ...guessingParts.schemas, ...schemas } });
const tagged = (type, fields = {}) => z.object({ type: z.literal(type), ...fields });

describe('the faults of a definition', () => {
  it('are none for a sound game, with or without the parts that have defaults', () => {
    const { setup, schemas, ...needed } = guessingParts;
    const { options, seenEvent, ...neededSchemas } = schemas;
    expect([guessing, defineGame({ ...needed, schemas: neededSchemas })].flatMap((game) => gameFaults(game))).toEqual(
      [],
    );
  });

  it.each(['id', 'title', 'seats', 'initial', 'decide', 'evolve', 'view', 'legalActions', 'toAct', 'outcome'])(
    'name a missing %s',
    (part) => expect(gameFaults(withParts({ [part]: undefined }))).toEqual([`${part} is missing.`]),
  );

  it.each([
    ['The game must be an object.', 42],
    ['The game must be made by defineGame.', guessingParts],
    ['schemas.view is missing.', withSchemas({ view: undefined })],
    ['schemas.view must be a zod schema.', withSchemas({ view: {} })],
    ['render must be a function.', withParts({ render: 'a picture' })],
    [
      'queries.odds.ask is missing.',
      withParts({ queries: { odds: { description: 'Odds.', args: z.object(), answer: z.int() } } }),
    ],
    ['id must be a lower-case letter', withParts({ id: 'My-Game' })],
    ['seats must be whole numbers', withParts({ seats: { min: 3, max: 2 } })],
    ['schemas.options must give every option a default.', withSchemas({ options: z.object({ goal: z.int() }) })],
    ['schemas.view.at is a date', withSchemas({ view: z.object({ at: z.date() }) })],
    ['schemas.view.log[] is a date', withSchemas({ view: z.object({ log: z.record(z.string(), z.date()) }) })],
    ['schemas.view must be an object. A name is', withSchemas({ view: z.object({ 'top card': z.int() }) })],
    ['schemas.action must be a union of objects', withSchemas({ action: z.object({ to: z.int() }) })],
    ['schemas.action.Go.matchId has a reserved name.', withSchemas({ action: tagged('Go', { matchId: z.int() }) })],
    ['schemas.event has the type "Went" twice.', withSchemas({ event: z.union([tagged('Went'), tagged('Went')]) })],
  ])('say: %s', (sentence, game) => {
    expect(gameFaults(game)).toEqual([expect.stringContaining(sentence)]);
  });

  it('include an id that is taken', () => {
    expect(gameFaults(guessing, ['guessing'])).toEqual(['id "guessing" is taken by another game.']);
  });

  it('include saying nothing of what events hide', () => {
    expect(gameFaults(withParts({ redact: undefined }))).toEqual([
      'redact must say what events hide. If that is nothing, write `redact: (event) => event`.',
    ]);
  });
});
