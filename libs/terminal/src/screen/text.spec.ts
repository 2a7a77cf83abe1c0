import fc from 'fast-check';
import { fitted, wrapped } from './columns';
import { paint, styled } from './text';

const anyText = fc.string({
  unit: fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom('\x1b', '\x9b', '\x07', '\n', '\u202e', '[2J', ' '),
  ),
});

it('lets no control character of any text through, styled or not', () => {
  fc.assert(
    fc.property(anyText, anyText, (plain, bold) => {
      const ours = paint([plain, styled(bold, 'bold')])
        .replace('\x1b[1m', '')
        .replace('\x1b[0m', '');
      expect(ours).not.toMatch(/[\p{Cc}\u202e]/u);
    }),
    { seed: 1 },
  );
});

it('keeps emphasis, and drops colour, when colour is off', () => {
  expect(paint(styled('x', 'onRed', 'green', 'inverse'), false)).toBe('\x1b[7mx\x1b[0m');
});

it('wraps within the width, and loses no letter', () => {
  fc.assert(
    fc.property(fc.string({ size: 'medium' }), fc.integer({ min: 2, max: 20 }), (text, width) => {
      const lines = wrapped(text, width);
      expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(width);
      expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    }),
    { seed: 1 },
  );
});

it('counts a wide character as two columns, and never cuts an accent from its letter', () => {
  expect([fitted('漢字', 6), fitted('漢字漢字', 6), fitted('Zoe\u0308 Li', 4)]).toEqual([
    '漢字  ',
    '漢字… ',
    'Zoe\u0308…',
  ]);
  expect(wrapped('漢字漢字 ab cd', 5)).toEqual(['漢字', '漢字', 'ab cd']);
});
