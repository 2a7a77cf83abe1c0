import fc from 'fast-check';
import { publicDice, range, sum } from 'rollbook/engine';
import { nextStep } from './schedule';
import { walkover } from './scoring';
import { standingsOf } from './standings';
import { pairRound } from './steps';
import { MAX_ROUNDS } from './swiss';
import { DRAW, finished, FIRST_WINS, LocalTournament, SECOND_WINS } from './tournament.fixture';

const swiss = (rounds, players) => new LocalTournament('SWISS', rounds, players);
const pairsOf = (matches) => matches.map(({ players }) => players.toSorted().join(' '));

it('is cancelled unless it has more players than rounds', () => {
  expect(swiss(3, 3).state).toMatchObject({ status: 'CANCELLED', endReason: 'TOO_FEW_PLAYERS' });
  expect(swiss(3, 4).state.status).toBe('RUNNING');
});

it('opens with the stronger half against the weaker', () => {
  const local = swiss(3, [1900, 1800, 1700, 1600, 1500, 1400]);
  local.pair();
  expect(local.seat().map(({ players }) => players.join(' '))).toEqual(['p0 p3', 'p4 p1', 'p2 p5']);
});

it('finishes early when those who are left have all met', () => {
  const local = swiss(3, 4);
  local.pair();
  const [stayers, leavers] = local.seat();
  for (const match of [stayers, leavers]) local.end(match, FIRST_WINS);
  for (const account of leavers.players) local.leave(account);
  local.pair();
  expect(local.state).toMatchObject({ status: 'FINISHED', endReason: 'NO_PAIRING_LEFT', round: 1 });
});

it('gives a point with no match to one whose rival withdraws before they are seated', () => {
  const local = swiss(1, 2);
  const [{ tables }] = local.pair();
  local.leave('p0');
  local.add(...walkover(local.state, tables[0]));
  expect(local.state.players.map(({ points, played }) => [points, played])).toEqual([
    [0, 0],
    [1, 0],
  ]);
  expect(nextStep(local.state, 0)).toEqual({ step: 'finish', at: 0 });
});

/** Plays a Swiss out by its own schedule. Each round has the state before it, its matches and its bye. */
function playOut(local, dice, { changesOneIn = 15 } = {}) {
  const rounds = [];
  while (nextStep(local.state, local.now)?.step === 'pair') {
    const [lastEnd, before] = [local.now, local.state];
    local.now = nextStep(local.state, local.now).at;
    const [paired, bye] = local.pair();
    if (paired.type !== 'TournamentRoundPaired') break;
    const matches = local.seat().map((match) => ({ ...match, ranks: dice.pick([FIRST_WINS, SECOND_WINS, DRAW]) }));
    rounds.push({ before, matches, bye: bye?.seats[0].account, waited: local.now - lastEnd });
    for (const match of matches) {
      expect(nextStep(local.state, local.now)).toBeNull();
      local.now += dice.between(1, 60_000);
      local.end(match, match.ranks);
      const whim = changesOneIn && dice.between(1, changesOneIn);
      if (whim === 2) local.leave(dice.pick(local.state.players).account);
      if (whim === 4) local.enter(dice.between(1000, 2000));
      if (whim === 3) local.enter(0, dice.pick(local.state.players).account);
    }
  }
  return rounds;
}

/** Every way to pair these, with `null` for the bye, that `mayMeet` allows. */
function everyPairing([first, ...rest], mayMeet) {
  if (first === undefined) return [[]];
  return rest
    .filter((other) => mayMeet(first, other))
    .flatMap((other) =>
      everyPairing(
        rest.filter((each) => each !== other),
        mayMeet,
      ).map((pairs) => [[first, other], ...pairs]),
    );
}

function legalPairings({ players }, earlier) {
  const met = new Set(earlier.flatMap(({ matches, bye }) => [...pairsOf(matches), bye]));
  const active = players.filter(({ withdrawn }) => !withdrawn);
  const keyOf = (one, other) => (other ? [one.account, other.account].sort().join(' ') : one.account);
  if (active.length < 2) return [];
  return everyPairing(active.length % 2 ? [...active, null] : active, (one, other) => !met.has(keyOf(one, other)));
}

const forAnySwiss = (most, check, options?) =>
  fc.assert(
    fc.property(fc.integer({ min: 2, max: most }), fc.nat(), (players, seed) => {
      const dice = publicDice('swiss', seed);
      const ratings = range(players).map(() => dice.between(1000, 2000));
      const local = swiss(dice.between(1, Math.min(players - 1, 7)), ratings);
      check(local, playOut(local, dice, options));
    }),
    { seed: 23, numRuns: 30 },
  );

function expectNoRepeats(rounds) {
  const all = rounds.flatMap(({ matches, bye }) => [...pairsOf(matches), ...(bye ? [bye] : [])]);
  expect(new Set(all).size).toBe(all.length);
}

describe('with any results, withdrawals and latecomers', () => {
  it('seats each who takes part once a round, within 10 s, and repeats no pair and no bye', () => {
    forAnySwiss(20, (_, rounds) => {
      for (const { before, matches, bye, waited } of rounds) {
        const active = before.players.filter(({ withdrawn }) => !withdrawn).map(({ account }) => account);
        expect([...matches.flatMap(({ players }) => players), bye ?? []].flat().sort()).toEqual(active.sort());
        expect(waited).toBeLessThan(10_000);
      }
      expectNoRepeats(rounds);
    });
  });

  it('plays all its rounds, unless no legal pairing is left', () => {
    let early = 0;
    forAnySwiss(
      6,
      (local, rounds) => {
        if (rounds.length === local.state.settings.length) expect(nextStep(local.state, 0).step).toBe('finish');
        else {
          expect([local.state.endReason, legalPairings(local.state, rounds)]).toEqual(['NO_PAIRING_LEFT', []]);
          early++;
        }
      },
      { changesOneIn: 2 },
    );
    expect(early).toBeGreaterThan(0);
  });

  it('pairs the likest scores that it may, without making a player sit first or second three times too often', () => {
    const gaps = (pairs) => sum(pairs.map(([one, other]) => (one.points - (other?.points ?? -1)) ** 2));
    const isFair = (pairs) => pairs.every(([one, other]) => Math.abs(one.firstSeats + (other?.firstSeats ?? 0)) < 4);
    forAnySwiss(8, (_, rounds) => {
      for (const [round, { before, matches, bye }] of rounds.entries()) {
        const tables = [...matches.map(({ players }) => players), ...(bye ? [[bye]] : [])];
        const chosen = tables.map((table) => table.map((id) => before.players.find(({ account }) => account === id)));
        // Later, a round may be passed over because it would leave none after it.
        if (tables.length < round + 2 || tables.length > 5) continue;
        const best = Math.min(...legalPairings(before, rounds.slice(0, round)).filter(isFair).map(gaps));
        if (best < Infinity) expect([gaps(chosen), isFair(chosen)]).toEqual([best, true]);
      }
    });
  });

  it('gives the first seat to the one who has had it less', () => {
    forAnySwiss(20, (_, rounds) => {
      const lead = {};
      for (const { players } of rounds.flatMap(({ matches }) => matches)) {
        const [first, second] = players.map((account) => lead[account] ?? 0);
        expect(first).toBeLessThanOrEqual(second);
        Object.assign(lead, { [players[0]]: first + 1, [players[1]]: second - 1 });
      }
    });
  });

  it('ranks by a recount of the matches and byes, then by Buchholz, and then by Sonneborn-Berger', () => {
    forAnySwiss(20, (local, rounds) => {
      const gamesOf = (account) =>
        rounds
          .flatMap(({ matches }) => matches.filter(({ players }) => players.includes(account)))
          .map(({ players, ranks }) => ({
            rival: players.find((other) => other !== account),
            score: ranks === DRAW ? 0.5 : 2 - ranks[players.indexOf(account)],
          }));
      const pointsOf = (account) =>
        sum(gamesOf(account).map(({ score }) => score)) + rounds.filter(({ bye }) => bye === account).length;
      const recount = local
        .order()
        .map((account) => [
          pointsOf(account),
          sum(gamesOf(account).map(({ rival }) => pointsOf(rival))),
          sum(gamesOf(account).map(({ rival, score }) => score * pointsOf(rival))),
        ]);
      expect(standingsOf(local.state).map(({ player, tieBreaks }) => [player.points, ...tieBreaks])).toEqual(recount);
      expect(recount).toEqual(recount.toSorted((a, b) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2]));
    });
  });

  it('pairs the same from its stored events alone', () => {
    forAnySwiss(20, (local) => {
      expect(finished(pairRound(local.refolded()))).toEqual(finished(pairRound(local.state)));
    });
  });
});

it.each([4, 6, 7, 8])('lets %i players play as many rounds as they may, whatever the results', (players) => {
  for (const seed of range(15)) {
    const rounds = playOut(swiss(players - 1, players), publicDice('all', seed), { changesOneIn: 0 });
    expect(rounds).toHaveLength(players - 1);
  }
});

it('pairs a field of several blocks for the most rounds, with first seats within two of even', () => {
  const rounds = playOut(swiss(MAX_ROUNDS, 129), publicDice('large'), { changesOneIn: 0 });
  expect(rounds.map(({ matches }) => matches.length)).toEqual(range(MAX_ROUNDS).map(() => 64));
  expectNoRepeats(rounds);
  const leads = rounds.flatMap(({ before }) => before.players.map(({ firstSeats }) => Math.abs(firstSeats)));
  expect(Math.max(...leads)).toBeLessThanOrEqual(2);
});
