import type { ReactNode } from 'react';
import { GLYPHS } from '../rules';
import { SPRITES } from './sprites';

const { player: PLAYER, chest: CHEST, vendor: VENDOR, monsters, doors } = GLYPHS;
const sprites = new Map<string, ReactNode>(Object.entries(SPRITES));

/** The rules name things by their characters in the text picture. The browser draws their sprites in that place. */
export const symbols = Object.fromEntries(
  Object.entries({ PLAYER, CHEST, VENDOR, ...monsters, ...doors })
    .filter(([name]) => sprites.has(name))
    .map(([name, glyph]) => [
      glyph,
      <svg
        aria-hidden
        viewBox="-3 -3 26 26"
        className="inline size-7 rounded bg-[#d9d2bd] fill-none stroke-print [stroke-linecap:round] [stroke-linejoin:round]"
      >
        {sprites.get(name)}
      </svg>,
    ]),
);
