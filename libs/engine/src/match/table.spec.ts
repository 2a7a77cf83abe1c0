import fc from 'fast-check';
import { defineGame, evolveMatch, LocalMatch, OFFER_KINDS, playBot, range, resultsIn, verifyRecord } from '../index';
import { atOnce, atOnceParts, countingParts, inTurn } from '../testing/counting.fixture';
import { PAIRS } from '../testing/guessing.fixture';
import { banksAt, peopleAwaited } from './clock';

const SECONDS = 200;
const GAMES = [
  inTurn,
  atOnce,
  defineGame({ ...atOnceParts, timeLimit: () => 30 }),
  defineGame({ ...countingParts, teams: (seats) => (seats === 4 ? PAIRS : null) }),
];

const seat = fc.nat(3);
const weighted = (weight, fields) => ({ weight, arbitrary: fc.record(fields, { noNullPrototype: true }) });
const named = (...types) => fc.constantFrom(...types);
const deed = fc.oneof(
  weighted(12, { type: named('Move'), seat, action: named('Count', 'Count', 'Count', 'Count', 'Roll', 'Shuffle') }),
  weighted(5, { type: named('MakeOffer'), seat, kind: named(...OFFER_KINDS, 'TAKEBACK') }),
  weighted(8, { type: named('Answer'), accept: named(true, true, true, false) }),
  weighted(3, { type: named('Resume', 'TakeSeatBack'), seat }),
  weighted(1, { type: named('Resign', 'SeatBot', 'PauseForAdmin', 'ResumeForAdmin', 'RunOut', 'Extend'), seat }),
);
const plan = fc.record({
  game: fc.nat(GAMES.length - 1),
  people: fc.array(named(true, true, true, false), { minLength: 1, maxLength: 3 }),
  increment: named(null, 0, 3, 3),
  terms: named({}, {}, {}, { rated: true }, { tournament: 'cup' }),
  deeds: fc.array(fc.tuple(fc.nat(12), deed), { minLength: 20, maxLength: 60 }),
});

function carryOut(local, deed) {
  const { waiting, offer, clock } = local.match;
  if (deed.type === 'RunOut') return local.timeOut();
  if (deed.type === 'Extend') {
    return local.send({ type: 'ExtendDeadline', turn: clock.turn, deadline: clock.deadline + 9000, reason: 'ADMIN' });
  }
  if (deed.type === 'Answer')
    return local.send({ type: 'AnswerOffer', seat: offer?.awaited[0] ?? 0, accept: deed.accept });
  if (deed.type !== 'Move') return local.send({ ...deed, seat: deed.seat % local.match.terms.seats.length });
  const mover = waiting.toAct[deed.seat % waiting.toAct.length] ?? 0;
  if (waiting.bots.includes(mover)) return local.take(playBot(local.game, local.match, local.context));
  return local.send({ type: 'Act', seat: mover, by: 'PLAYER', action: { type: deed.action, secret: 0 } });
}

/** Random matches, as the match after each of their events. */
const matches = fc.sample(plan, { seed: 23, numRuns: 250 }).map(({ game, people, increment, terms, deeds }) => {
  const seats = [true, ...people].map((person, seat) => ({
    account: person ? `p${seat}` : null,
    host: false,
    seniority: seat,
  }));
  const time = increment === null ? { turnSeconds: 40 } : { turnSeconds: null, clock: { seconds: SECONDS, increment } };
  const local = new LocalMatch(GAMES[game], { seed: 'table', terms: { seats, ...time, ...terms } });
  for (const [seconds, deed] of deeds) {
    local.wait(seconds);
    if (local.match.clock.deadline !== null && local.context.now >= local.match.clock.deadline) local.timeOut();
    if (local.match.status === 'ACTIVE') carryOut(local, deed);
  }
  local.send({ type: 'Abort', reason: 'ADMIN' });
  let match = null;
  // Through JSON, as from a snapshot after each event.
  const moments = local.entries.map(
    (entry) => (match = evolveMatch(local.game, JSON.parse(JSON.stringify(match)), entry)),
  );
  return { local, moments };
});

/** Each event of a type in all the matches. There must be enough of them to show something. */
function each(type) {
  const found = matches.flatMap(({ local: { entries }, moments }) =>
    entries.flatMap((entry, index) =>
      entry.event.type === type
        ? { ...entry, before: moments[index - 1], after: moments[index], entries, moments }
        : [],
    ),
  );
  expect(found.length).toBeGreaterThan(10);
  return found;
}

/** A turn that has timed out is played in the same commit. */
const settled = matches.flatMap(({ local, moments }) =>
  moments.filter(({ clock }, index) => local.entries[index + 1]?.cause && !clock.timedOut),
);

describe('in random matches', () => {
  it('the record verifies, and the log folds to the same match from any snapshot', () => {
    for (const { local, moments } of matches) {
      expect(verifyRecord([local.game], local.record()).match).toEqual(local.match);
      expect(moments.at(-1)).toEqual(local.match);
    }
  });

  it('a timer or an admin always moves the match on, and exactly the awaited people spend time', () => {
    const wrong = settled.filter(({ clock, pause, waiting, terms }) => {
      const running = range(clock.banks.length).filter((seat) => clock.banks[seat].runningSince !== null);
      const spending = terms.clock ? peopleAwaited(waiting) : [];
      return (
        (clock.deadline === null) !== (pause !== null) ||
        (waiting.toAct.length === 0) !== (pause !== null) ||
        String(running) !== String(spending)
      );
    });
    expect(wrong[0]).toBeUndefined();
  });

  it('a bank is its start, less the time for which its player was awaited, plus at most an increment an action', () => {
    const plain = matches.filter(
      ({ local }) =>
        local.match.terms.clock && !local.entries.some(({ event }) => /TakenBack|Extended/.test(event.type)),
    );
    expect(plain.length).toBeGreaterThan(30);
    for (const { local, moments } of plain) {
      const increment = local.match.terms.clock.increment * 1000;
      local.match.clock.banks.forEach(({ left }, seat) => {
        const spent = moments.slice(1).reduce((sum, { updatedAt }, index) => {
          const { waiting, clock, updatedAt: since } = moments[index];
          return (
            sum +
            (peopleAwaited(waiting).includes(seat)
              ? Math.max(0, Math.min(updatedAt, clock.deadline ?? since) - since)
              : 0)
          );
        }, 0);
        const actions = local.entries.filter(
          ({ cause }) => cause?.command.by === 'PLAYER' && cause.command.seat === seat,
        );
        expect(range(actions.length + 1).map((turns) => SECONDS * 1000 - spent + turns * increment)).toContain(left);
      });
    }
  });

  it('a flag falls only on an empty bank, or for a tournament, and its seat is last', () => {
    for (const { event, at, before, moments } of each('FlagFell')) {
      const { terms, clock, attendance } = before;
      if (!clock.timedOut) expect(banksAt(clock, at)[event.seat]).toBe(0);
      else expect([terms.tournament, attendance[event.seat].moved]).toEqual(['cup', false]);
      expect(resultsIn(moments.at(-1))[event.seat].result).toBe('FORFEITED');
    }
  });

  it("a takeback restores the state before the asker's last action, and undoes no dice", () => {
    for (const { event, version, after, entries, moments } of each('ActionsTakenBack')) {
      const [first, ...later] = entries.slice(event.to, version).flatMap(({ cause }) => cause?.command ?? []);
      expect(after.state).toEqual(moments[event.to - 1].state);
      expect(first).toMatchObject({ type: 'Act', seat: event.seat, by: 'PLAYER' });
      expect(later.filter(({ by, seat }) => by === 'PLAYER' && seat === event.seat)).toEqual([]);
      expect([first, ...later].filter(({ action }) => action && action.type !== 'Count')).toEqual([]);
      expect(after.terms.rated || after.terms.tournament).toBeFalsy();
    }
  });

  it('an offer is carried out only with the consent of every person who is in', () => {
    const carriedOut = [...each('ActionsTakenBack'), ...each('MatchPaused'), ...each('MatchEnded')].filter(
      ({ event }) => event.type === 'ActionsTakenBack' || event.until || event.reason === 'DRAW_AGREED',
    );
    for (const { event, version, before, entries } of carriedOut) {
      const events = entries.slice(0, version).map(({ event }) => event);
      const since = events.slice(events.findLastIndex(({ type }) => type === 'OfferMade'));
      const consenting = since.filter(({ type }) => /OfferMade|OfferAccepted/.test(type)).map(({ seat }) => seat);
      const people = before.terms.seats.flatMap(({ account }, seat) => {
        const { resigned, standIn } = before.attendance[seat];
        return account === null || resigned || standIn ? [] : seat;
      });
      expect(consenting).toEqual(expect.arrayContaining(people));
      if (event.type === 'MatchEnded') expect(event.winners).toEqual(consenting.sort());
    }
  });

  it('nothing is played and no time is spent in a pause', () => {
    for (const { version, after, moments } of each('MatchResumed')) {
      const began = moments[moments.slice(0, version - 1).findLastIndex(({ pause }) => !pause) + 1];
      expect([after.state, after.clock.banks]).toEqual([began.state, began.clock.banks]);
    }
  });
});
