import { hash } from 'node:crypto';
import { Witness } from '../witness';
import { banksAddUp } from './clocks';
import { eachActionOnce, eachExpectedEventOnce, followedAsQueried } from './commands';
import { eachMailArrived, eachNotificationOnce, eachWebhookArrived } from './messages';
import { groupBy } from './stored';
import { tournamentsAddUp } from './tournaments';

/** An event is [stream, type, at, data, further columns]. */
function evidence(rows, { told = {}, stored = {}, received = {}, outages = [] } = {}) {
  const events = rows.map(([stream, type, at = 0, data = {}, more = {}], index) => {
    const version = rows.slice(0, index + 1).filter(([other]) => other === stream).length;
    return { position: index + 1, stream, version, type, at, data, ...more };
  });
  return {
    stored: { events, streams: groupBy(events, ({ stream }) => stream), sentMails: [], ...stored },
    witness: Object.assign(new Witness(), told),
    received: { mails: [], posts: [], ...received },
    outages,
  };
}

describe('the check of banks', () => {
  const breaches = (rows, outages = []) => {
    const start = [
      ['MatchStarted', 0, { clock: { increment: 1 } }],
      ['TurnBegan', 0, { banks: [60_000, 60_000], toAct: [0] }],
    ];
    const events = [...start, ...rows].map((row) => ['match-m', ...row]);
    return banksAddUp(evidence(events, { outages })).length;
  };
  const OUTAGE = [{ from: 2000, to: 6000 }];

  it.each([
    [59_000, 0],
    [55_000, 1],
    [63_000, 1],
  ])('takes a bank of %i ms, after a pause with an outage in it, for %i breaches', (bank, count) => {
    const resumed = ['WaitingChanged', 9000, { banks: [bank, 60_000], toAct: [0] }];
    expect(breaches([['MatchPaused', 1000], resumed], OUTAGE)).toBe(count);
  });

  it('notices an outage that was not given back, or given back twice', () => {
    expect(breaches([['DeadlineExtended', 7000, { banks: [57_000, 60_000] }]], OUTAGE)).toBe(0);
    expect(breaches([['DeadlineExtended', 7000, { banks: [61_000, 60_000] }]], OUTAGE)).toBe(1);
    expect(breaches([['TurnBegan', 7000, { banks: [54_000, 60_000], toAct: [1] }]], OUTAGE)).toBe(1);
  });

  it('notices a flag that fell early, or for an outage', () => {
    const flagAt = (at) => [['FlagFell', at, { seat: 0 }]];
    expect([breaches(flagAt(60_000)), breaches(flagAt(59_999)), breaches(flagAt(60_000), OUTAGE)]).toEqual([0, 1, 1]);
  });
});

describe('the check of an arena', () => {
  const started = (id) => [
    [`match-${id}`, 'MatchStarted', 0, { tournament: 't', seats: [{ account: 'ann' }, { account: 'bob' }] }],
    ['tournament-t', 'TournamentMatchBegan', 0, { match: id }],
  ];
  const won = (id, at = 0) => [
    [`match-${id}`, 'MatchEnded', at, { winners: [0] }],
    ['tournament-t', 'TournamentScored', at, { match: id }],
  ];
  const breaches = (rows, points) => {
    const standings = { nodes: [{ account: { id: 'ann' }, points }] };
    const seen = { format: 'ARENA', version: 99, endsAt: new Date(60_000).toISOString(), standings };
    return tournamentsAddUp(evidence(rows, { told: { tournaments: new Map([['t', seen]]) } }));
  };

  it('doubles a third win, and leaves out one that came too late', () => {
    const rows = [0, 1, 2, 60_001].flatMap((at) => [...started(`m${at}`), ...won(`m${at}`, at)]);
    expect(breaches(rows, 8)).toEqual([]);
    expect(breaches(rows, 6)).toEqual(['In the tournament t, ann had 6 points, and a recount 8.']);
  });

  it('notices a player at two tables, and a result that was never scored', () => {
    expect(breaches([...started('a'), ...started('b')], 0)).toEqual([expect.stringMatching(/still in another match/)]);
    expect(breaches([...started('a'), won('a')[0], ['tournament-t', 'TournamentEnded']], 0)).toEqual([
      expect.stringMatching(/never scored/),
    ]);
  });
});

it('notices an action that was applied twice', () => {
  const action = { type: 'Pass' };
  const played = ['match-m', 'Passed', 0, {}, { by: 'PLAYER', action }];
  const told = { actions: [{ match: 'm', version: 1, action }] };
  expect(eachActionOnce(evidence([played], { told }))).toEqual([]);
  expect(eachActionOnce(evidence([played, played], { told }))).toHaveLength(1);
});

it('notices an expected event that is missing, repeated or different', () => {
  const told = { expected: [{ stream: 'match-m', type: 'MatchEnded', data: { winners: [1, 3] } }] };
  const ended = (...winners) => ['match-m', 'MatchEnded', 0, { winners, reason: 'RESIGNATION' }];
  const logs = [[ended(1, 3)], [], [ended(1, 3), ended(1, 3)], [ended(1)]];
  expect(logs.map((rows) => eachExpectedEventOnce(evidence(rows, { told })).length)).toEqual([0, 1, 1, 1]);
});

it('notices a subscriber whose match is not the one queried', () => {
  const queried = { id: 'm', version: 4, status: 'ACTIVE', toAct: [0], view: { hand: ['AS'] } };
  const { witness } = evidence([]);
  witness.compare({ ...queried, view: { hand: ['AS'] } }, queried);
  witness.compare({ ...queried, version: 3, view: { hand: [] } }, queried);
  expect(followedAsQueried({ witness })).toEqual([]);
  witness.compare({ ...queried, view: { hand: [] } }, queried);
  expect(followedAsQueried({ witness })).toHaveLength(1);
});

it('lets a webhook arrive twice, but not under two ids or never', () => {
  const body = JSON.stringify({ type: 'match.ended', data: { matchId: 'm', tournamentId: 't' } });
  const breaches = (ids) =>
    eachWebhookArrived(evidence([['match-m', 'MatchEnded']], { received: { posts: ids.map((id) => ({ id, body })) } }));
  expect([['a'], ['a', 'a'], ['a', 'b'], []].map((ids) => breaches(ids).length)).toEqual([0, 0, 1, 1]);
});

it('notices an address that got no mail, and a mail that only counts as sent', () => {
  const mail = { to: 'ann@example.test', messageId: `<${hash('sha256', 'one').slice(0, 32)}@example.test>` };
  const breaches = (addresses, sentMails) =>
    eachMailArrived(evidence([], { told: { addresses }, stored: { sentMails }, received: { mails: [mail] } }));
  expect(breaches([mail.to], ['one'])).toEqual([]);
  expect(breaches([mail.to, 'bob@example.test'], ['one', 'two'])).toHaveLength(2);
});

it('notices a notification that was shown twice, or outlived its match', () => {
  const ONCE = ['INVITATION', 'MATCH_ENDED'];
  const breaches = (shown, kept) => {
    const told = { inboxes: [{ account: 'ann', shown: new Map(shown.entries()) }] };
    const notifications = kept.map((kind) => ({ account: 'ann', kind }));
    return eachNotificationOnce(evidence([], { told, stored: { notifications } })).length;
  };
  expect(breaches([...ONCE, 'YOUR_TURN'], ONCE)).toBe(0);
  expect(breaches([...ONCE, 'INVITATION'], ONCE)).toBe(1);
  expect(breaches(ONCE, [...ONCE, 'YOUR_TURN'])).toBe(1);
});
