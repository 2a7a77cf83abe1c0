import fc from 'fast-check';
import { defineGame, describeOutcome, firstRanked, headlineOf, numberedSeats, outcomeByScore } from '../index';
import { ranksOf, resultsOf, simulate, withForfeits } from '../index';
import { guessingParts } from '../testing/guessing.fixture';

const ranked = (ranks) => ({ reason: 'GOAL', ranks, winners: firstRanked(ranks), scores: ranks.map(() => 0) });
const told = (outcome, forfeited = []) =>
  resultsOf(outcome, forfeited).map(({ place, result }) => `${place} ${result}`);

describe('the results of a match', () => {
  it('make a sole first place a win, and a shared one a draw', () => {
    expect(told(ranked([2, 1, 3]))).toEqual(['2 LOST', '1 WON', '3 LOST']);
    expect(told(ranked([1, 1, 3, 4]))).toEqual(['1 DREW', '1 DREW', '3 LOST', '4 LOST']);
    expect(told({ ranks: [1, 1], winners: [] })).toEqual(['1 DREW', '1 DREW']);
  });

  it('give the win of a stand-in to the best of those who stayed', () => {
    expect(told(ranked([1, 3, 2, 4]), [0, 3])).toEqual(['3 FORFEITED', '2 LOST', '1 WON', '3 FORFEITED']);
    expect(told(ranked([1, 1]), [0])).toEqual(['2 FORFEITED', '1 WON']);
  });

  it('name no winner where the game names none, or where all forfeited', () => {
    expect(told({ ranks: [1, 2], winners: [] })).toEqual(['1 LOST', '2 LOST']);
    expect(withForfeits(ranked([1, 2]), [0, 1]).winners).toEqual([]);
  });

  it('know no forfeit in a solo match', () => {
    expect(told({ ranks: [1], winners: [] }, [0])).toEqual(['1 LOST']);
    expect(told({ ranks: [1], winners: [0] })).toEqual(['1 WON']);
  });

  it('are the same from the game’s own ranks as from those with the forfeits last', () => {
    const seats = fc.array(fc.record({ score: fc.nat(3), left: fc.boolean() }), { minLength: 1, maxLength: 6 });
    const property = fc.property(seats, (all) => {
      const outcome = ranked(ranksOf(all.map(({ score }) => [score])));
      const forfeited = all.flatMap(({ left }, seat) => (left ? seat : []));
      expect(told(withForfeits(outcome, forfeited), forfeited)).toEqual(told(outcome, forfeited));
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([
    [[1, 2], [], 'The match ended, won by Seat 0.'],
    [[1, 2], [0], 'The match ended, won by Seat 1. Seat 0 forfeited.'],
    [[1, 1, 3], [], 'The match ended in a draw between Seat 0 and Seat 1.'],
  ])('are told in a sentence for the ranks %j and the forfeits %j', (ranks, forfeited, sentence) => {
    expect(describeOutcome(ranked(ranks), forfeited, numberedSeats)).toBe(sentence);
  });
});

it.each([
  [['WON', 'FORFEITED'], 1, 'You forfeited'],
  [['WON', 'FORFEITED'], 0, 'You won'],
  [['WON', 'LOST'], 1, 'Seat 0 won'],
  [['DREW', 'DREW', 'LOST'], 0, 'You drew'],
  [['DREW', 'DREW', 'LOST'], 2, 'You lost'],
  [['DREW', 'DREW', 'LOST'], null, 'Seat 0 and Seat 1 drew'],
  [['FORFEITED', 'FORFEITED'], null, 'Nobody won'],
  [['LOST'], 0, 'Game over'],
])('heads the results %j, for seat %j, with "%s"', (results, seat, headline) => {
  const seats = results.map((result) => ({ result }));
  expect(headlineOf({ status: 'FINISHED', seat, seats }, numberedSeats)).toBe(headline);
});

it('counts a simulated draw as a draw, and as nobody’s win', () => {
  const level = defineGame({
    ...guessingParts,
    outcome: ({ last }) => (last ? outcomeByScore('LEVEL', [1, 1]) : null),
  });
  expect(simulate(level, { matches: 3, seed: 'draws' })).toMatchObject({ winsBySeat: [0, 0], draws: 3 });
});
