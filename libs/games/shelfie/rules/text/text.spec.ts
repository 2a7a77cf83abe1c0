import { LocalMatch, playOut } from 'rollbook/engine';
import { COMMON_GOALS } from '../goals/cards';
import shelfie from '../../game';
import { at, NEARLY_FULL, resigned, shelf, table, take } from '../table.fixture';

const nameOf = (seat) => ['North', 'East', 'South', 'West'][seat];
const picture = (state, viewer, names = nameOf) => shelfie.render(shelfie.view(state, viewer), names).split('\n');
const sentences = (events) => events.map((event) => shelfie.describe(shelfie.redact(event, 0), nameOf));

describe('the picture', () => {
  it("shows the board, the goals, every shelf and the viewer's own goal", () => {
    const players = [
      { shelf: shelf`TTT..` },
      { shelf: shelf`CCC.. CCCCC`, tokens: [{ goal: 'EIGHT_SAME', points: 8 }] },
    ];
    expect(picture(table({ players, commonGoals: ['EIGHT_SAME', 'CORNERS'], turn: 5 }), 0)).toEqual([
      'Turn 5: North to play. North has the chair.',
      '  0 1 2 3 4 5 6 7 8',
      '0                      Eight of a kind (tokens left: 4)',
      '1       . .            Eight tiles of one kind, anywhere on the shelf.',
      '2       . . .',
      '3     . C C B . .      Corners (tokens left: 8, 4)',
      '4   . . G F T . .      One kind in all four corners of the shelf.',
      '5   . . P P P .',
      '6       . . .          132 tiles in the bag',
      '7         . .          C cat  B book  G game  F frame  T trophy  P plant',
      '8',
      '',
      '> North             East',
      '|. . . . .| P.F..   |. . . . .|',
      '|. . . . .| ....C   |. . . . .|',
      '|. . . . .| ...B.   |. . . . .|',
      '|. . . . .| .G...   |. . . . .|',
      '|. . . . .| .....   |C C C . .|',
      '|T T T . .| ..T..   |C C C C C|',
      ' 0 1 2 3 4  goal     0 1 2 3 4',
      'tokens 0            tokens 8',
      'groups 2   goal 1   groups 8   goal ?',
      'total 3             total 16+?',
    ]);
  });

  it('announces the last round and the winner', () => {
    const filled = at({ players: [{ shelf: NEARLY_FULL }] }).when(take('35', 0));
    expect(picture(filled.state, 0)[0]).toBe('Last round: East to play. North has the chair.');
    expect(picture(filled.when(take('33', 0)).state, 0)[0]).toBe('The match is over. North won with 1 point.');
    expect(picture(resigned(table(), 0), 0)[0]).toBe('The match is over. East won as the last player left.');
  });

  it('fits 80 by 24 with four long names, for every goal and at every turn', () => {
    const states = COMMON_GOALS.map((goal) => resigned(table({ seats: 4, commonGoals: [goal, goal] }), 3));
    const local = new LocalMatch(shelfie, { seed: 'picture', seats: 4 });
    playOut(local, { beforeAction: () => states.push(local.match.state) });
    const pictures = [...states, local.match.state].map((state) => picture(state, 'everything', () => 'N'.repeat(60)));
    expect(Math.max(...pictures.map((lines) => lines.length))).toBeLessThanOrEqual(24);
    expect(pictures.flat().filter((line) => line.length > 80)).toEqual([]);
  });

  it('does not cut a character of a long name in half', () => {
    expect(
      picture(table(), 0, () => '🐈'.repeat(20))
        .join('')
        .isWellFormed(),
    ).toBe(true);
  });
});

describe('the sentences', () => {
  it('tell how a match begins', () => {
    expect(
      sentences([
        { type: 'TableSet', chair: 1, commonGoals: ['CROSS', 'SIX_PAIRS'] },
        { type: 'TableSet', chair: 1, commonGoals: ['CROSS'] },
        { type: 'PersonalGoalDealt', seat: 0, goal: 7 },
        { type: 'PersonalGoalDealt', seat: 1, goal: 8 },
      ]),
    ).toEqual([
      'East has the chair and goes first. The common goals are "Cross" and "Six pairs".',
      'East has the chair and goes first. The common goal is "Cross".',
      'North got personal goal 7.',
      'East got a secret personal goal.',
    ]);
  });

  it.each([
    ['33 34 35', 'North put 2 cats and a book into the third column.'],
    ['33 35 34', 'North put a cat, a book and a cat into the third column.'],
    ['53 54 55', 'North put 3 plants into the third column.'],
  ])('name the tiles %s in the order of dropping', (cells, sentence) => {
    expect(sentences(at({}).when(take(cells, 2)).events)).toEqual([sentence]);
  });

  it('tell how a match ends', () => {
    const { events } = at({ chair: 1, players: [{ shelf: NEARLY_FULL }], commonGoals: ['FOUR_ROWS_MAX3'] }).when(
      take('35', 0),
    );
    expect(sentences(events).slice(1)).toEqual([
      'North met the goal "Four tidy rows" for 8 points.',
      'North was first to fill a shelf, for 1 point. This round is the last.',
      'The last round is over. North scored 9 (tokens 8, personal goal 0, groups 0, first full shelf 1). ' +
        'East scored 0 (tokens 0, personal goal 0, groups 0).',
    ]);
  });
});
