import type { ReactNode } from 'react';
import { GLYPHS } from '../rules';
import { SPRITES } from './sprites';

const sprites = new Map<string, ReactNode>(Object.entries(SPRITES));

/** The rules name things by their characters in the text picture. The browser draws their sprites in that place. */
export const symbols = Object.fromEntries(
  Object.entries(GLYPHS)
    .filter(([name]) => sprites.has(name))
    .map(([name, glyph]) => [
      glyph,
      <svg aria-hidden viewBox="-5 -8 20 20" className="inline size-7 rounded bg-[#1b2c4b]">
        {sprites.get(name)}
      </svg>,
    ]),
);
