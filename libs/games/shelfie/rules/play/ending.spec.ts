import { LocalMatch } from 'rollbook/engine';
import { given } from 'rollbook/testing';
import shelfie from '../../game';
import { at, board, NEARLY_FULL, resigned, shelf, table, take } from '../table.fixture';

const nearlyFull = { shelf: NEARLY_FULL };
const holding = (points) => ({ tokens: [{ goal: 'CROSS', points }] });

describe('a full shelf', () => {
  it('lets the round be played out, up to the player before the chair', () => {
    const filled = at({ seats: 4, chair: 2, toPlay: 3, players: { 3: nearlyFull } }).when(take('33', 0));
    const next = filled.when(take('34', 0));
    const last = next.when(take('35', 0));
    expect([filled, next, last].map(({ state }) => shelfie.toAct(state))).toEqual([[0], [1], []]);
    expect(shelfie.outcome(next.state)).toBeNull();
    expect(shelfie.outcome(last.state).reason).toBe('SHELF_FILLED');
  });

  it('ends the match at once when its player is the last of the round', () => {
    const { events } = at({ toPlay: 1, players: { 1: nearlyFull } }).when(take('33', 0));
    expect(events.map(({ type }) => type)).toEqual(['TilesTaken', 'LastRoundBegan', 'ShelvesScored']);
  });

  it('scores a point for the first player only', () => {
    const { state } = at({ players: [nearlyFull, nearlyFull] })
      .when(take('53', 0))
      .when(take('54', 0));
    expect(shelfie.view(state, 'spectator').players.map(({ score }) => score.firstToFill)).toEqual([1, 0]);
  });
});

describe('the end', () => {
  const lastTile = { board: board`C`, bag: [] };

  it('comes in the middle of a round when board and bag are both empty', () => {
    const { state } = at({ seats: 3, ...lastTile }).when(take('33', 0));
    expect(shelfie.outcome(state).reason).toBe('OUT_OF_TILES');
  });

  it('adds up tokens, the first full shelf, the personal goal and groups', () => {
    const player = {
      personalGoal: 1,
      tokens: [
        { goal: 'CROSS', points: 8 },
        { goal: 'EIGHT_SAME', points: 4 },
      ],
      shelf: shelf`
        .BFGT
        CGBFC
        CCTGT
        BGFTF
        PPGFG
        PPPBT
      `,
    };
    const { state, events } = at({ chair: 1, players: [player] }).when(take('53', 0));
    const score = { tokens: 12, firstToFill: 1, personal: 6, groups: 2 + 5, total: 26 };
    expect(events.at(-1).scores[0]).toEqual({ seat: 0, personalGoal: 1, score });
    expect(shelfie.outcome(state)).toEqual({ reason: 'SHELF_FILLED', winners: [0], ranks: [1, 2], scores: [26, 0] });
  });

  it.each([
    [0, [2, 1, 3]],
    [1, [1, 2, 3]],
    [2, [2, 1, 3]],
  ])('gives a tie to the player latest in turn order, with the chair at seat %i', (chair, ranks) => {
    const { state } = at({ seats: 3, chair, players: [holding(8), holding(8)], ...lastTile }).when(take('33', 0));
    expect(shelfie.outcome(state)).toMatchObject({ scores: [8, 8, 0], ranks, winners: [ranks.indexOf(1)] });
  });
});

describe('a seat that resigns', () => {
  it('passes its turn on at once', () => {
    expect(shelfie.toAct(resigned(table({ seats: 3 }), 0))).toEqual([1]);
  });

  it('is skipped', () => {
    const { state } = given(shelfie, resigned(table({ seats: 3 }), 1)).when(take('33', 0));
    expect(shelfie.toAct(state)).toEqual([2]);
  });

  it("starts the clock again only when it was that seat's turn", () => {
    const local = new LocalMatch(shelfie, { seed: 'resign', seats: 4 });
    const { chair } = local.match.state;
    local.send({ type: 'Resign', seat: (chair + 1) % 4 });
    expect(local.match.clock.turn).toBe(1);
    local.send({ type: 'Resign', seat: chair });
    expect([local.match.clock.turn, local.match.waiting.toAct]).toEqual([2, [(chair + 2) % 4]]);
  });

  it('ranks last whatever its score, and the last player left wins', () => {
    const state = resigned(table({ seats: 3, players: [holding(8), holding(6)] }), 0, 1);
    expect(shelfie.outcome(state)).toEqual({
      reason: 'RESIGNATION',
      winners: [2],
      ranks: [2, 2, 1],
      scores: [8, 6, 0],
    });
  });

  it('ends the last round when its turn was the last', () => {
    const { state } = at({ seats: 3, toPlay: 1, players: { 1: nearlyFull } }).when(take('33', 0));
    expect(shelfie.outcome(resigned(state, 2))).toMatchObject({ reason: 'SHELF_FILLED', ranks: [2, 1, 3] });
  });

  it('does not move the end of the round, even when it has the chair', () => {
    const filled = given(shelfie, resigned(table({ seats: 3, players: { 1: nearlyFull } }), 0)).when(take('33', 0));
    expect(shelfie.toAct(filled.state)).toEqual([2]);
    expect(filled.when(take('34', 0)).state.ending).toBe('SHELF_FILLED');
  });

  it('does not call off the last round that its shelf began', () => {
    const { state } = at({ seats: 3, players: [nearlyFull] }).when(take('33', 0));
    const last = given(shelfie, resigned(state, 0)).when(take('34', 0)).when(take('35', 0));
    expect(shelfie.outcome(last.state)).toMatchObject({ reason: 'SHELF_FILLED', ranks: [3, 2, 1] });
  });
});
