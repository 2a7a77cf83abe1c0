import { changesBetween } from './changes';

const told = (before, after) =>
  changesBetween(before, after).map((change) => [change.path.join(' > '), change.before, change.after]);

it('finds nothing between views that differ only in the order of their keys', () => {
  expect(told({ round: 1, board: [{ a: 1, b: 2 }] }, { board: [{ b: 2, a: 1 }], round: 1 })).toEqual([]);
});

it('names an item by what it is, so that one leaving the list does not seem to change the others', () => {
  const enemies = [1, 2, 3].map((id) => ({ id, hp: 5 }));
  expect(told({ enemies }, { enemies: [enemies[1], { id: 3, hp: 2 }] })).toEqual([
    ['enemies > id 1', enemies[0], undefined],
    ['enemies > id 3 > hp', 5, 2],
  ]);
});

it('goes into a grid by place, and shows a list of numbers whole', () => {
  expect(told({ grid: [['cat', null]], dice: [6, 1] }, { grid: [['cat', 'book']], dice: [6, 4] })).toEqual([
    ['grid > 0 > 1', null, 'book'],
    ['dice', [6, 1], [6, 4]],
  ]);
});

it('shows only what joined a list, unless that is the twin of an item in it', () => {
  expect(told(['a', 'c'], ['a', 'b', 'c'])).toEqual([['1', undefined, 'b']]);
  expect(told(['a'], ['a', 'a'])).toEqual([['', ['a'], ['a', 'a']]]);
});
