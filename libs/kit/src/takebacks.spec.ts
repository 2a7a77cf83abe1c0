import { LocalMatch, redactEvent, verifyRecord } from 'rollbook/engine';
import auction from '../../../examples/auction';

describe('a takeback in a game of sealed bids', () => {
  function afterBids(amounts) {
    const local = new LocalMatch(auction, { seed: 'takeback', seats: 3 });
    const states = amounts.map((amount, seat) => local.act(seat, { type: 'Bid', amount }).match.state);
    local.send({ type: 'MakeOffer', seat: 1, kind: 'TAKEBACK' });
    for (const seat of [0, 2]) local.send({ type: 'AnswerOffer', seat, accept: true });
    return { local, states };
  }

  it('tells nobody a bid that was never shown', () => {
    const [one, other] = [afterBids([11, 22]), afterBids([33, 44])].map(({ local }) => ({
      events: local.entries.map(({ event }) => redactEvent(auction, event, 2)),
      view: auction.view(local.match.state, 2),
    }));
    expect(one.events.map(({ type }) => type)).toContain('ActionsTakenBack');
    expect(one).toEqual(other);
  });

  it('seals an earlier bid again once it was shown, and later changes apply to the restored state', () => {
    const { local, states } = afterBids([11, 22, 33]);
    expect(local.match).toMatchObject({ state: states[0], waiting: { toAct: [1, 2] } });
    for (const seat of [1, 2]) local.act(seat, { type: 'Bid', amount: seat });
    local.send({ type: 'Abort', reason: 'ADMIN' });
    expect(verifyRecord([auction], local.record()).match.state.best).toEqual({ seat: 0, amount: 11 });
  });
});
