import fc from 'fast-check';
import { publicDice, range, sum } from 'rollbook/engine';
import { PATIENCE_MS, REST_MS } from './arena';
import { finish } from './decide';
import { nextStep } from './schedule';
import { standingsOf } from './standings';
import { tablesToSeat } from './steps';
import { DRAW, FIRST_WINS, LocalTournament, SECOND_WINS } from './tournament.fixture';

const arena = (players, table?) => new LocalTournament('ARENA', 10, players, table);
const sorted = (matches) => matches.map(({ players }) => players.toSorted().join(' '));

it('keeps its final standings when a result from before its end is stored after it', () => {
  const tournament = arena(2);
  const table = tournament.begin(['p0', 'p1']);
  tournament.now = 600_000;
  tournament.add(...finish(tournament.state, 'COMPLETED').events);
  tournament.end(table, FIRST_WINS, { at: 599_999 });
  expect(tournament.player('p0')).toMatchObject({ points: 0, played: 0, match: null });
});

it('doubles the points after two wins in a row, until the run ends', () => {
  const local = arena(2);
  const results = [FIRST_WINS, FIRST_WINS, FIRST_WINS, DRAW, FIRST_WINS, FIRST_WINS, SECOND_WINS, FIRST_WINS];
  const points = results.map((ranks) => local.end(local.begin(['p0', 'p1']), ranks)[0].seats[0].points);
  expect(points).toEqual([2, 2, 4, 2, 2, 2, 0, 2]);
});

it('lets players who have just met wait for others, for a minute at most', () => {
  const local = arena(4);
  const [first] = local.seat();
  local.end(first, FIRST_WINS);
  local.now = PATIENCE_MS - 1;
  expect(local.seat()).toEqual([]);
  expect(nextStep(local.state, local.now)).toEqual({ step: 'seat', at: PATIENCE_MS });
  local.now++;
  expect(sorted(local.seat())).toEqual(sorted([first]));
});

it('seats the winners together, and the losers', () => {
  const local = arena([1900, 1800, 1700, 1600]);
  for (const match of local.seat()) local.end(match, SECOND_WINS);
  local.now += REST_MS;
  expect(sorted(local.seat())).toEqual(['p1 p3', 'p0 p2']);
});

it('leaves nobody out twice running', () => {
  const local = arena(3);
  const played = range(6).flatMap(() => {
    const [match] = local.seat();
    local.end(match, FIRST_WINS);
    local.now += REST_MS;
    return match.players;
  });
  expect(['p0', 'p1', 'p2'].map((account) => played.filter((each) => each === account).length)).toEqual([4, 4, 4]);
});

it('gives each partner of the winning team a sole win, and counts no partner as a rival', () => {
  const teams = [
    [0, 2],
    [1, 3],
  ];
  const local = arena([1000, 1200, 1400, 1800], { seats: 4, teams });
  local.end(local.begin(['p0', 'p1', 'p2', 'p3']), [1, 2, 1, 2]);
  expect(
    standingsOf(local.state).map(({ player, tieBreaks }) => [player.account, player.points, ...tieBreaks]),
  ).toEqual([
    ['p2', 2, 1500],
    ['p0', 2, 1500],
    ['p3', 0, 1200],
    ['p1', 0, 1200],
  ]);
});

it('scores a match once, and withdraws a player who never moved in it', () => {
  const local = arena(2);
  const [match] = local.seat();
  const absent = { forfeited: [0], noShows: [0] };
  local.end(match, FIRST_WINS, absent);
  expect(local.end(match, FIRST_WINS, absent)).toEqual([]);
  expect(match.players.map(local.player)).toMatchObject([
    { points: 0, withdrawn: 'NO_SHOW' },
    { points: 2, withdrawn: null },
  ]);
});

/** Plays an arena out by its own schedule, and calls `onSeating` before and with each wave. */
function playOut(local, dice, onSeating) {
  const { seats } = local.state.settings;
  const [playing, ended] = [[], []];
  for (;;) {
    playing.sort((one, other) => one.endsAt - other.endsAt);
    const next = local.state.status === 'RUNNING' ? nextStep(local.state, local.now) : null;
    if (next?.step === 'seat' && next.at <= (playing[0]?.endsAt ?? Infinity)) {
      local.now = next.at;
      const before = local.state;
      const matches = local.seat();
      onSeating(before, matches, ended);
      playing.push(...matches.map((match) => ({ ...match, endsAt: local.now + dice.between(1000, 150_000) })));
      continue;
    }
    const match = playing.shift();
    if (!match) return ended;
    local.now = match.endsAt;
    const ranks = dice.between(1, 15) === 1 ? null : range(seats).map(() => dice.between(1, 3));
    if (ranks) local.end(match, ranks);
    else local.abort(match);
    ended.push({ ...match, ranks });
    const whim = dice.between(1, 12);
    if (whim === 1) local.enter(dice.between(1000, 2000));
    if (whim === 2) local.leave(dice.pick(local.state.players).account);
    if (whim === 3) local.enter(0, dice.pick(local.state.players).account);
  }
}

const forAnyArena = (seatCounts, check) =>
  fc.assert(
    fc.property(fc.constantFrom(...seatCounts), fc.nat(12), fc.nat(), (seats, more, seed) => {
      const dice = publicDice('arena', seed);
      const ratings = range(seats + more).map(() => dice.between(1000, 2000));
      check(arena(ratings, { seats }), dice);
    }),
    { seed: 23, numRuns: 25 },
  );

describe('with any results, withdrawals and latecomers', () => {
  it('seats only free players, at full tables, and only while its time lasts', () => {
    forAnyArena([2, 3, 4, 6], (local, dice) => {
      const ended = playOut(local, dice, (before, matches) => {
        const seated = matches.flatMap(({ players }) => players);
        const free = before.players
          .filter(({ match, withdrawn }) => !match && !withdrawn)
          .map(({ account }) => account);
        expect(free).toEqual(expect.arrayContaining(seated));
        expect(new Set(seated).size).toBe(matches.length * before.settings.seats);
        expect(local.now).toBeLessThan(600_000);
      });
      expect(ended.length).toBeGreaterThan(0);
      expect(nextStep(local.state, local.now)).toEqual({ step: 'finish', at: 600_000 });
    });
  });

  it('pairs last rivals only when there is nobody else, or after a minute with nobody free', () => {
    forAnyArena([2], (local, dice) => {
      playOut(local, dice, (before, matches, ended) => {
        const lastOf = (account) => ended.findLast(({ players }) => players.includes(account));
        const others = before.players.filter(({ withdrawn }) => !withdrawn).length - 2;
        const isLeftOver = ({ withdrawn, match, freeSince }) =>
          !withdrawn && !match && freeSince + REST_MS + 1000 <= local.now;
        for (const { players } of matches) {
          const [one, other] = players;
          const last = lastOf(one)?.players.includes(other) ? lastOf(one) : lastOf(other);
          if (others === 0 || !last?.players.includes(one) || !last.players.includes(other)) continue;
          expect(local.now - last.endsAt).toBeGreaterThanOrEqual(PATIENCE_MS);
          expect(local.state.players.filter(isLeftOver)).toEqual([]);
        }
      });
    });
  });

  it('seats neighbours in the standings together, where none have just met', () => {
    let waves = 0;
    forAnyArena([2, 3, 4], (local, dice) => {
      playOut(local, dice, (before, matches, ended) => {
        const seated = matches.flatMap(({ players }) => players);
        const free = before.players
          .filter(({ match, withdrawn }) => !match && !withdrawn)
          .map(({ account }) => account);
        const lastTable = (account) => ended.findLast(({ players }) => players.includes(account))?.players ?? [];
        if (free.some((one) => lastTable(one).some((other) => other !== one && free.includes(other)))) return;
        const ranked = standingsOf(before).flatMap(({ player }) =>
          seated.includes(player.account) ? player.account : [],
        );
        const { seats } = before.settings;
        expect(sorted(matches)).toEqual(
          sorted(matches.map((_, at) => ({ players: ranked.slice(at * seats, (at + 1) * seats) }))),
        );
        waves += Number(matches.length > 1);
      });
    });
    expect(waves).toBeGreaterThan(10);
  });

  it('ranks by a recount of the matches that ended in time, and then by the mean rating of rivals', () => {
    forAnyArena([2, 3, 4], (local, dice) => {
      const counted = playOut(local, dice, () => undefined).filter(({ ranks, endsAt }) => ranks && endsAt <= 600_000);
      const recount = local.order().map((account) => {
        const own = counted.filter(({ players }) => players.includes(account));
        const worth = own.map(({ players, ranks }) => {
          const best = players.filter((_, seat) => ranks[seat] === Math.min(...ranks));
          return !best.includes(account) ? 0 : best.length === 1 ? 2 : 1;
        });
        const points = sum(worth.map((each, at) => (worth[at - 1] === 2 && worth[at - 2] === 2 ? 2 * each : each)));
        const rivals = own.flatMap(({ players }) => players.filter((other) => other !== account));
        return [points, sum(rivals.map((rival) => local.player(rival).rating)) / (rivals.length || 1)];
      });
      expect(standingsOf(local.state).map(({ player, tieBreaks }) => [player.points, ...tieBreaks])).toEqual(recount);
      expect(recount).toEqual(recount.toSorted((one, other) => other[0] - one[0] || other[1] - one[1]));
    });
  });

  it('seats the same from its stored events alone', () => {
    forAnyArena([2, 4], (local, dice) => {
      for (const match of local.seat())
        local.end(
          match,
          match.players.map(() => dice.between(1, 2)),
        );
      local.now += REST_MS;
      const tables = tablesToSeat(local.state, local.now);
      expect(tables).not.toEqual([]);
      expect(tablesToSeat(local.refolded(), local.now)).toEqual(tables);
    });
  });
});
