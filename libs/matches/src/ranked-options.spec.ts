import { catalog } from '@rollbook/catalog';
import { z } from 'zod';
import { rankedOptionsOf } from './ranked-options';

function offered(game) {
  const { properties } = rankedOptionsOf(game, z.toJSONSchema(game.schemas.options, { io: 'input' }));
  return Object.entries(properties).map(([name, option]) => [name, ...(option.enum ?? [])].join(' '));
}

it.each([
  ['crawler', ['class WARRIOR BARBARIAN THIEF']],
  ['conquest', ['leftovers HOST_FIRST OLDEST_ACCOUNT', 'missions']],
  ['platformer', []],
])('offers those options of %s that keep a match ranked', (id, expected) => {
  expect(offered(catalog.find((game) => game.id === id))).toEqual(expected);
});

it('leaves out a choice, a switch and an unbounded number that would unrank a match', () => {
  const options = z.object({
    pace: z.enum(['SLOW', 'FAST', 'PRACTICE']).default('SLOW'),
    undo: z.boolean().default(false),
    handicap: z.number().default(0),
    motto: z.string().default(''),
  });
  const ranked = ({ pace, undo, handicap }) => pace !== 'PRACTICE' && !undo && handicap === 0;
  expect(offered({ schemas: { options }, ranked })).toEqual(['pace SLOW FAST', 'motto']);
});
