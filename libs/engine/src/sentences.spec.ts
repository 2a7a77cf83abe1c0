import { choiceLabel, spanOf } from './sentences';

it('names one number for a range whose ends meet', () => {
  expect([spanOf(7, 12), spanOf(7, 12, '-'), spanOf(9, 9), spanOf(9, 9, '-')]).toEqual(['7 to 12', '7-12', '9', '9']);
});

it('respells constants, and no other value', () => {
  expect(['THIEF', 'HOST_FIRST'].map(choiceLabel)).toEqual(['Thief', 'Host first']);
  const others = ['JH', '10S', 'e4', 'Nf3', 'McCoy', 'snake_case'];
  expect(others.map(choiceLabel)).toEqual(others);
});
