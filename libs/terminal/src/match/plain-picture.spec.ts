import { spansOf } from '../screen/text';
import { fitsIn, pictureLines } from './plain-picture';

const textOf = (line) =>
  spansOf(line)
    .map(({ text }) => text)
    .join('');

it('packs the short parts under a heading, wraps the long ones, and leaves a drawing alone', () => {
  const picture = [
    'Round: 1',
    'Ann',
    '  Bid: 2',
    '  Bags: 0',
    '  Hand: AS, KS, QS, JS, 9S, 8S',
    'Bob',
    '  Bid: 3',
    'X | O',
  ];
  expect(pictureLines(picture, 20).map(textOf)).toEqual([
    'Round: 1',
    'Ann',
    '  Bid: 2  Bags: 0',
    '  Hand: ',
    '    AS, KS, QS, JS,',
    '    9S, 8S',
    'Bob',
    '  Bid: 3',
    'X | O',
  ]);
  expect([fitsIn(picture, 5), fitsIn(picture, 4)]).toEqual([true, false]);
});
