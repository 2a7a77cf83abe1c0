import { legalActionsOf, resultsIn } from 'rollbook/engine';
import auction from '../../../examples/auction';
import { gameWith, matchOf, numbers } from './games.fixture';
import { clockwise, refuse, secret, z } from './index';

const passAround = (match, turns) =>
  Array.from({ length: turns }, () => {
    const [seat] = match.toAct();
    match.play(seat, 'Pass');
    return `${match.match.state.flow.phase} after ${seat}`;
  });

describe('phases', () => {
  it('are by default one, in which the seats take turns without end', () => {
    expect(passAround(matchOf(gameWith({})), 4)).toEqual([0, 1, 2, 0].map((seat) => `play after ${seat}`));
  });

  it('follow one another, skip those with nobody in them, and go where `end` says', () => {
    const phases = {
      first: { who: ({ players }) => clockwise(players, 5).slice(0, 2) },
      empty: { who: () => [], end: () => 'last' },
      skipped: {},
      last: { who: ({ players }) => [players[1], players[1]] },
    };
    expect(passAround(matchOf(gameWith({ phases })), 4)).toEqual([
      'first after 2',
      'last after 0',
      'last after 1',
      'first after 1',
    ]);
  });

  it('take the turn from a seat that has dropped out of `who`', () => {
    const match = matchOf(
      gameWith({
        player: { out: z.boolean() },
        moves: { Pass: { event: 'Passed', do: ({ players }) => void (players[1].out = true) } },
        phases: { round: { who: ({ players }) => players.filter(({ out }) => !out) } },
      }),
    );
    match.play(0, 'Pass');
    expect(match.toAct()).toEqual([2]);
  });

  it('keep the seat and its clock for a move that says `again`', () => {
    const match = matchOf(gameWith({ moves: { Pass: { event: 'Passed', do: (_, { again }) => again() } } }));
    const { deadline } = match.match.clock;
    match.play(0, 'Pass');
    expect([match.toAct(), match.match.clock.deadline]).toEqual([[0], deadline]);
  });

  it('tell a move and the end of its phase apart, each with what the rules said', () => {
    const end = ({ players }, { say }) => {
      say`${players[1]} has ${2} left.`;
      say`Again!`;
    };
    const match = matchOf(gameWith({ phases: { round: { who: ({ players }) => [players[0]], end } } }));
    match.play(0, 'Pass');
    expect(match.log('spectator')).toEqual(['The game was set up.', 'A passed.', 'B has 2 left. Again!']);
  });

  it('begin no further round once there is an outcome', () => {
    const match = matchOf(
      gameWith({
        seats: 2,
        state: { log: numbers },
        phases: { round: { begin: ({ log }) => void log.push(1), end: ({ log }) => void log.push(2) } },
        outcome: ({ log }) => (log.includes(2) ? { reason: 'OVER' } : null),
      }),
    );
    passAround(match, 2);
    expect([match.match.state.log, match.match.status]).toEqual([[1, 2], 'FINISHED']);
  });

  it.each([
    ['Nobody was to act in 1000 phases', { phases: { idle: { who: () => [] } } }],
    ['phases.idle.end gave "lost", which is no phase.', { phases: { idle: { who: () => [], end: () => 'lost' } } }],
    [
      'phases.night.who gives a secret away.',
      {
        player: { wolf: secret(z.boolean().default(true)) },
        phases: { night: { who: ({ players }) => players.filter(({ wolf }) => wolf) } },
      },
    ],
  ])('fail with: %s', (sentence, parts) => expect(() => matchOf(gameWith(parts))).toThrow(sentence));
});

it('leaves nothing changed when a move throws', () => {
  function fail({ log }) {
    log.push(1);
    throw new Error('A bug');
  }
  const match = matchOf(gameWith({ state: { log: numbers }, moves: { Pass: { event: 'Passed', do: fail } } }));
  expect(() => match.play(0, 'Pass')).toThrow('A bug');
  expect(match.match.state.log).toEqual([]);
});

it('leaves nothing changed when a move refuses halfway', () => {
  const relent = ({ log }) => (log.push(1), refuse('TOO_LATE', 'It is too late.'));
  const match = matchOf(gameWith({ state: { log: numbers }, moves: { Pass: { event: 'Passed', do: relent } } }));
  expect(match.act(0, { type: 'Pass' })).toEqual(refuse('TOO_LATE', 'It is too late.'));
  expect([match.match.state.log, match.toAct()]).toEqual([[], [0]]);
});

it.each([
  ['moves.Pass.do is async', async () => undefined],
  ['state.players.0.score became NaN.', (_, { me }) => (me.score += me.bonus)],
])('fails a move with: %s', (sentence, work) => {
  const match = matchOf(gameWith({ player: { score: z.int() }, moves: { Pass: { event: 'Passed', do: work } } }));
  expect(() => match.play(0, 'Pass')).toThrow(sentence);
});

describe('a sealed phase', () => {
  it('lets a seat change its move until all are in, without waiting for it or starting the clock again', () => {
    const match = matchOf(auction);
    const { deadline } = match.match.clock;
    match.play(0, 'Bid', { amount: 5 });
    expect(legalActionsOf(auction, match.match, 0)).toContainEqual({ type: 'Bid', amount: 120 });
    match.play(0, 'Bid', { amount: 37 });
    expect(match.play(0, 'Bid', { amount: 37 }).entries).toEqual([]);
    expect([match.toAct(), match.match.clock.deadline]).toEqual([[1, 2], deadline]);

    match.play(2, 'Bid', { amount: 20 });
    match.play(1, 'Bid', { amount: 0 });
    expect(match.view(1).best).toEqual({ seat: 0, amount: 37 });
    expect(match.act(0, { type: 'Bid', amount: 21 })).toMatchObject({ reason: 'NOT_YOUR_TURN' });
  });

  it('shows a move only to its seat until then', () => {
    const afterBid = (amount, viewer) => {
      const match = matchOf(auction);
      match.play(0, 'Bid', { amount });
      return [match.view(viewer), match.seenBy(viewer)];
    };
    expect(afterBid(1, 1)).toEqual(afterBid(100, 1));
    expect(afterBid(1, 'spectator')).toEqual(afterBid(100, 'spectator'));
    expect(afterBid(7, 0)[0].flow.sealed).toEqual([{ type: 'Bid', amount: 7 }, null, null]);
  });

  it('keeps the moves that are in when time runs out, and then shows those that are open', () => {
    const match = matchOf(auction);
    match.play(1, 'Bid', { amount: 119 });
    match.timeOut();
    const shown = match.seenBy('spectator').filter(({ type }) => type === 'BidShown');
    expect(shown).toMatchObject([{ seat: 0 }, { seat: 1, amount: 119 }, { seat: 2 }]);
  });
});

describe('a window for answers', () => {
  /** The buyer holds one veto, so that just one of its rivals holds the other. */
  function afterBids() {
    const match = matchOf(auction);
    const [buyer, holder] = match.match.state.players.flatMap(({ seat, veto }) => (veto ? seat : []));
    for (const seat of [0, 1, 2]) match.play(seat, 'Bid', { amount: seat === buyer ? 9 : 1 });
    return { match, buyer, holder, other: 3 - buyer - holder };
  }

  it('asks all who might answer, and tells only each seat whether it can', () => {
    const { match, holder, other } = afterBids();
    expect(match.toAct()).toEqual([holder, other].sort());
    expect(legalActionsOf(auction, match.match, holder)).toEqual([{ type: 'Veto' }, { type: 'Pass' }]);
    expect(match.act(other, { type: 'Veto' })).toMatchObject({ reason: 'NOT_NOW', message: 'You hold no veto.' });
  });

  it('closes with the first answer', () => {
    const { match, buyer, holder } = afterBids();
    match.play(holder, 'Veto');
    expect(match.view(0)).toMatchObject({ flow: { phase: 'bidding' }, unsold: [expect.any(Number)] });
    expect(match.view(0).players[buyer]).toMatchObject({ coins: 120, won: [] });
  });

  it('is short, and a seat that lets it pass has missed no turn', () => {
    const { match, buyer } = afterBids();
    expect(match.match.clock.deadline - match.match.updatedAt).toBe(15_000);
    const { entries } = match.timeOut();
    expect(entries[0].event).toMatchObject({ type: 'TurnTimedOut', missed: [] });
    expect(match.view(0).players[buyer].coins).toBe(111);
    expect(match.match.clock.deadline - match.match.updatedAt).toBe(300_000);
  });
});

describe('an ending', () => {
  it.each([
    ['one winner', {}, { winners: [1] }, 'LOST WON LOST LOST'],
    ['a player as the winner', {}, { winners: [{ seat: 1 }] }, 'LOST WON LOST LOST'],
    ['winners who were a secret side', {}, { winners: [0, 3] }, 'WON LOST LOST WON'],
    ['a winner with a partner', { teams: 2 }, { winners: [1] }, 'LOST WON LOST WON'],
    ['the scores of partners', { teams: 2 }, { scores: [5, 4, 0, 4] }, 'LOST WON LOST WON'],
    ['tied scores', {}, { scores: [5, 5, 1, 0] }, 'DREW DREW LOST LOST'],
    ['a win of all, who are one team', { teams: 1 }, { winners: [0] }, 'WON WON WON WON'],
    ['their loss', { teams: 1 }, {}, 'LOST LOST LOST LOST'],
    ['only a reason', {}, {}, 'DREW DREW DREW DREW'],
  ])('may give %s', (_, parts, ending, results) => {
    const outcome = ({ flow }) => (flow.turn > 1 ? { reason: 'OVER', ...ending } : null);
    const match = matchOf(gameWith({ seats: 4, outcome, ...parts }));
    match.play(0, 'Pass');
    expect(
      resultsIn(match.match)
        .map(({ result }) => result)
        .join(' '),
    ).toBe(results);
  });

  const outcomeOf = (ending, seats = 3) => {
    const rules = gameWith({ seats, outcome: ({ flow }) => (flow.turn > 1 ? { reason: 'OVER', ...ending } : null) });
    const { state } = matchOf(rules).match;
    return rules.outcome({ ...state, flow: { ...state.flow, turn: 2 } });
  };

  it.each([
    [{ winner: 1 }, 'An outcome has no part called "winner".'],
    [{ winners: 0 }, 'outcome.winners must be a list of players or seats.'],
    [{ winners: [3] }, 'outcome.winners has 3, which is no player or seat.'],
    [{ winners: [-1] }, 'outcome.winners has -1,'],
    [{ winners: ['1'] }, 'outcome.winners has "1",'],
    [{ winners: [undefined] }, 'outcome.winners has undefined,'],
    [{ scores: [1, 2] }, 'outcome.scores must be a list with a number for each of the 3 seats.'],
  ])('of %j is a mistake, and not a draw', (ending, message) => expect(() => outcomeOf(ending)).toThrow(message));

  it('makes up no scores, unless there is no rival', () => {
    expect([3, 1].map((seats) => outcomeOf({ winners: [0] }, seats).scores)).toEqual([[0, 0, 0], [1]]);
  });
});

it('takes seats as well as players from `who` and `eliminated`', () => {
  const rules = gameWith({ phases: { round: { who: () => [2, 0] } }, eliminated: () => [1] });
  const { state } = matchOf(rules).match;
  expect([state.flow.queue, rules.eliminated(state)]).toEqual([[2, 0], [1]]);
  expect(() => matchOf(gameWith({ phases: { round: { who: ({ players }) => players[0] } } }))).toThrow(
    'phases.round.who must be a list of players or seats.',
  );
});
