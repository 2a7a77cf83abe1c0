import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { range } from 'rollbook/engine';
import { DiceRow } from './dice-row';
import { colourOf, SeatMark } from './seat-mark';

const drawn = (component, props) => renderToStaticMarkup(createElement(component, props));

it('draws a null among dice as a hidden die', () => {
  const row = drawn(DiceRow, { label: 'Cup', faces: [3, null] });
  expect(row).toContain('A hidden d6');
  expect(row).not.toContain('null');
  expect([/<rect/g, /<circle/g, />\?</g].map((part) => row.match(part).length)).toEqual([2, 3, 1]);
});

it('gives each of 16 seats a mark of its own, in a colour that the theme has', () => {
  const theme = readFileSync(join(__dirname, '../theme.css'), 'utf8');
  expect(new Set(range(16).map((seat) => drawn(SeatMark, { seat }))).size).toBe(16);
  for (const seat of range(16)) expect(theme).toContain(`${colourOf(seat).slice('var('.length, -1)}:`);
});
