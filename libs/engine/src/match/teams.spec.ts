import fc from 'fast-check';
import { defineGame, describeOutcome, firstRanked, headlineOf, LocalMatch, numberedSeats } from '../index';
import { outcomeByScore, playOut, resultsIn, resultsOf, simulate, verifyRecord, withForfeits } from '../index';
import { checkConformance } from '../testing';
import { guessingParts, guessingSecrets as secrets, PAIRS, partners, partnersParts } from '../testing/guessing.fixture';

const seated = (...accounts) => accounts.map((account, seat) => ({ account, host: seat === 0, seniority: seat }));
const start = (game, terms) => new LocalMatch(game, { seed: 'teams', seats: 4, terms });
const told = (results) => results.map(({ place, result }) => `${place} ${result}`);
const ranked = (ranks, teams = PAIRS) => ({ reason: 'GOAL', ranks, teams, winners: firstRanked(ranks), scores: ranks });
const resign = (local, ...seats) => seats.forEach((seat) => local.send({ type: 'Resign', seat }));

describe('partners', () => {
  it('share a win, which is no draw, in a match that verifies', () => {
    const local = start(partners);
    playOut(local);
    const { match } = verifyRecord([partners], local.record());
    const [winner] = match.outcome.winners;
    expect(match.outcome).toMatchObject({ winners: PAIRS[winner], teams: PAIRS });
    expect(told(resultsIn(match))).toEqual([0, 1, 0, 1].map((team) => (team === winner ? '1 WON' : '2 LOST')));
    expect(simulate(partners, { matches: 3, seed: 'teams' }).draws).toBe(0);
  });

  it('play on with a bot while one of them is in, and lose once both have resigned', () => {
    const local = start(partners);
    resign(local, 0, 1);
    expect(local.match).toMatchObject({ status: 'ACTIVE', waiting: { bots: [0] } });
    resign(local, 2);
    expect(local.match.outcome).toMatchObject({ reason: 'RESIGNATION', winners: [3] });
    expect(told(resultsIn(local.match))).toEqual(['2 FORFEITED', '2 FORFEITED', '2 FORFEITED', '1 WON']);
    expect(verifyRecord([partners], local.record()).match.status).toBe('FINISHED');
  });

  it('win together when both rivals resign', () => {
    const local = start(partners);
    resign(local, 1, 3);
    expect(told(resultsIn(local.match))).toEqual(['1 WON', '2 FORFEITED', '1 WON', '2 FORFEITED']);
  });

  it('lose when the only person among them resigns', () => {
    const local = start(partners, { seats: seated('ann', 'bob', null, null) });
    resign(local, 0);
    expect(told(resultsIn(local.match))).toEqual(['3 FORFEITED', '1 WON', '2 LOST', '1 WON']);
  });

  it('keep the win that one of them earns with the bot of the other', () => {
    const local = start(defineGame({ ...partnersParts, outcome: ({ last }) => last && ranked([1, 2, 1, 2]) }));
    resign(local, 2);
    playOut(local);
    expect(told(resultsIn(local.match))).toEqual(['1 WON', '2 LOST', '3 FORFEITED', '2 LOST']);
  });

  it('may be known only at the end', () => {
    const outcome = ({ last }) => last && ranked([1, 2, 1, 1], [[0, 2, 3], [1]]);
    const local = start(defineGame({ ...guessingParts, outcome }));
    playOut(local);
    expect(local.match.terms).not.toHaveProperty('teams');
    expect(told(resultsIn(local.match))).toEqual(['1 WON', '2 LOST', '1 WON', '1 WON']);
  });

  it('who are all the players win or lose together, also after one has resigned', () => {
    const outcome = ({ last }) => last && { ...ranked([1, 1, 1, 1]), teams: undefined, winners: [] };
    const local = start(defineGame({ ...guessingParts, teams: () => [[0, 1, 2, 3]], outcome }));
    resign(local, 1, 2, 3);
    expect(local.match.status).toBe('ACTIVE');
    playOut(local);
    expect(resultsIn(local.match)[0].result).toBe('LOST');
  });

  it('are none under the first rules of the table', () => {
    const local = start(partners, { tableVersion: 1 });
    resign(local, 0, 1, 2);
    expect(local.record()).not.toContain('"teams":');
    expect(local.match.outcome.ranks).toEqual([2, 2, 2, 1]);
  });

  it('cannot be changed in a record', () => {
    const local = start(partners);
    resign(local, 1, 3);
    const forged = local.record().replace('"teams":[[0,2],[1,3]]', '"teams":[[0,1],[2,3]]');
    expect(() => verifyRecord([partners], forged)).toThrow(/Event 1: .*teams/);
  });
});

describe('the results of teams', () => {
  it.each([
    [[1, 3, 1, 3], [], 'The match ended, won by team 1 (Seat 0 and Seat 2).'],
    [[1, 3, 1, 3], [2], 'The match ended, won by team 1 (Seat 0). Seat 2 forfeited.'],
    [[1, 1, 1, 1], [], 'The match ended in a draw between team 1 (Seat 0 and Seat 2) and team 2 (Seat 1 and Seat 3).'],
  ])('name the side for the ranks %j and the forfeits %j', (ranks, forfeited, sentence) => {
    expect(describeOutcome(ranked(ranks), forfeited, numberedSeats)).toBe(sentence);
  });

  it.each([
    [0, 'Your team won'],
    [1, 'Seat 0 and Seat 2 won'],
  ])('are headed for seat %j with "%s"', (seat, headline) => {
    const seats = resultsOf(ranked([1, 3, 1, 3]), []);
    expect(headlineOf({ status: 'FINISHED', seat, seats }, numberedSeats)).toBe(headline);
  });

  it('are the same when they are read from the stored outcome', () => {
    const scores = fc.array(fc.nat(2), { minLength: 5, maxLength: 5 });
    const property = fc.property(scores, fc.subarray([0, 1, 2, 3, 4]), fc.boolean(), (scored, forfeited, won) => {
      const outcome = { ...outcomeByScore('GOAL', scored), teams: [[0, 3], [1, 4], [2]], ...(!won && { winners: [] }) };
      expect(resultsOf(withForfeits(outcome, forfeited), forfeited)).toEqual(resultsOf(outcome, forfeited));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('the conformance kit', () => {
  const check = (parts) => () => checkConformance(defineGame({ ...partnersParts, ...parts }), { secrets });

  it('passes sound teams', () => {
    expect(check({})().matches).toBe(2);
  });

  it('catches a seat that is in no team, and partners who are ranked apart', () => {
    expect(check({ teams: () => [[0, 2], [1]] })).toThrow(/teams did not put each of the seats 0 to 3/);
    expect(check({ outcome: guessingParts.outcome })).toThrow(/Partners must share a rank/);
  });
});
