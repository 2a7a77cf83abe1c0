import { LocalMatch, publicDice, range } from 'rollbook/engine';
import { occupiedCells, tileAt } from '../board/board';
import { checkColumn } from '../shelf/shelf';
import shelfie from '../../game';
import { at, board, cells, shelf, table, take } from '../table.fixture';
import { ALL_TILES } from '../tiles';

const types = ({ events }) => events.map(({ type }) => type);

describe('taking tiles', () => {
  it('drops them to the lowest free cells of one column, in the order chosen', () => {
    const { state } = at({ players: { 0: { shelf: shelf`.P...` } } }).when(take('45 35 55', 1));
    expect(state.players[0].shelf).toEqual(shelf`
      .P...
      .B...
      .T...
      .P...
    `);
    expect(state.board).toEqual(board`
      CC.
      GF.
      PP.
    `);
  });

  it('passes the turn round the table', () => {
    const first = at({ seats: 3, chair: 1, toPlay: 1 }).when(take('33', 0));
    const second = first.when(take('34', 0));
    const third = second.when(take('35', 0));
    expect([first, second, third].map(({ state }) => shelfie.toAct(state))).toEqual([[2], [0], [1]]);
  });

  it('is refused for a selection that the rules forbid', () => {
    expect(at({}).when(take('44', 0)).refusal.reason).toBe('NO_FREE_SIDE');
    expect(at({}).when(take('33 34 35 36', 0)).refusal.reason).toBe('TOO_MANY_TILES');
  });

  it.each([
    [0, 'The first column of your shelf is full.'],
    [1, 'The second column of your shelf has room for 1 tile, not 2.'],
  ])('is refused when column %i lacks room, and the board stays as it was', (column, message) => {
    const tall = shelf`C.... CB... CB... CB... CB... CB...`;
    const { refusal, state } = at({ players: { 0: { shelf: tall } } }).when(take('33 34', column));
    expect(refusal).toEqual({ accepted: false, reason: 'NO_ROOM_IN_COLUMN', message });
    expect(state.board).toEqual(table().board);
  });

  it.each([-1, 5, 0.5])('knows no column %d', (column) => {
    expect(checkColumn(shelf``, column, 1).reason).toBe('NO_SUCH_COLUMN');
    expect(shelfie.schemas.action.safeParse(take('33', column)).success).toBe(false);
  });

  it('is listed for each order that makes a different shelf, and each column with room', () => {
    const state = table({ board: board`CCB`, players: { 0: { shelf: shelf`CCCC. CCCC. CCCC. CCCC. CCCC. CCCC.` } } });
    expect(shelfie.legalActions(shelfie.view(state, 0), 0)).toEqual(
      ['33', '33 34', '33 34 35', '33 35 34', '35 33 34', '34', '34 35', '35 34', '35'].map((order) => take(order, 4)),
    );
  });

  it('is refused out of turn', () => {
    const local = new LocalMatch(shelfie, { seed: 'turn' });
    expect(local.act(1 - local.match.state.chair, take('13', 0)).reason).toBe('NOT_YOUR_TURN');
  });

  it('is done for a seat whose time is up', () => {
    const local = new LocalMatch(shelfie, { seed: 'turn' });
    const { chair } = local.match.state;
    local.timeOut();
    expect(local.events.filter(({ type }) => type === 'TilesTaken')).toMatchObject([{ seat: chair }]);
    expect(local.match.waiting.toAct).toEqual([1 - chair]);
  });
});

describe('tokens', () => {
  const sevenCats = { shelf: shelf`CC... CCCCC` };

  it.each([
    [2, [8, 4]],
    [3, [8, 6, 4]],
    [4, [8, 6, 4, 2]],
  ])('with %i players are worth %j, in the order of meeting the goal', (seats, points) => {
    const players = range(seats).map(() => sevenCats);
    const start = at({ seats, players, commonGoals: ['EIGHT_SAME'], board: board`CCCC BBBB` });
    const { state } = range(seats).reduce((scene, seat) => scene.when(take(`3${3 + seat}`, 4)), start);
    expect(state.players.map(({ tokens }) => tokens)).toEqual(points.map((points) => [{ goal: 'EIGHT_SAME', points }]));
    expect(shelfie.view(state, 0).commonGoals).toEqual([{ goal: 'EIGHT_SAME', tokens: [] }]);
  });

  it('are won once for each goal', () => {
    const again = at({ players: [sevenCats], commonGoals: ['EIGHT_SAME'] })
      .when(take('33', 4))
      .when(take('53', 0))
      .when(take('34', 4));
    expect(again.state.players[0].tokens).toEqual([{ goal: 'EIGHT_SAME', points: 8 }]);
  });

  it('are won for both goals in one turn, and for no goal that is not in play', () => {
    const won = (commonGoals) =>
      at({ players: [{ shelf: shelf`CCC.. CCCC.` }], commonGoals })
        .when(take('33', 3))
        .state.players[0].tokens.map(({ goal }) => goal);
    expect(won(['EIGHT_SAME', 'TWO_SQUARES'])).toEqual(['EIGHT_SAME', 'TWO_SQUARES']);
    expect(won(['CROSS', 'TWO_SQUARES'])).toEqual(['TWO_SQUARES']);
  });

  it('are kept when the shelf no longer meets the goal', () => {
    const stairs = { shelf: shelf`C.... CB... CBG.. CBGF. CBGF.` };
    const { state } = at({ players: [stairs], commonGoals: ['STAIRCASE'] })
      .when(take('33', 4))
      .when(take('53', 0))
      .when(take('34', 4));
    expect(shelfie.view(state, 0).players[0].score.tokens).toBe(8);
  });
});

describe('the board', () => {
  const sparse = board`
    CC.
    ..G
  `;

  it('is left alone while two tiles touch', () => {
    expect(types(at({ board: sparse }).when(take('45', 0)))).toEqual(['TilesTaken']);
  });

  it('is filled from the bag when none do, around the tiles that stay', () => {
    const { state } = at({ board: sparse }).when(take('33', 0));
    expect([occupiedCells(state.board).length, state.bag.length]).toEqual([29, 132 - 27]);
    for (const cell of cells('34 45')) expect(tileAt(state.board, cell)).toEqual(tileAt(sparse, cell));
  });

  it('is filled when it is empty', () => {
    expect(occupiedCells(at({ board: board`CC` }).when(take('33 34', 0)).state.board)).toHaveLength(29);
  });

  it('is filled from the top, as far as the bag reaches', () => {
    const { state } = at({ board: sparse, bag: ALL_TILES.slice(0, 3) }).when(take('33', 0));
    expect(occupiedCells(state.board)).toEqual(cells('13 14 23 34 45'));
    expect(state.bag).toEqual([]);
  });

  it('is played on as it is when the bag is empty', () => {
    expect(types(at({ board: sparse, bag: [] }).when(take('33', 0)))).toEqual(['TilesTaken']);
  });

  it('gets tiles that are chosen at the moment of drawing', () => {
    const drawn = (seed) => at({ board: sparse }).when(take('33', 0), { dice: publicDice(seed) }).state.board;
    expect(drawn('one')).toEqual(drawn('one'));
    expect(drawn('one')).not.toEqual(drawn('other'));
  });
});
