import { GLYPHS as CRAWLER } from '@rollbook/crawler';
import { GLYPHS as PLATFORMER } from '@rollbook/platformer';
import type { ReactNode } from 'react';
import { SPRITES as CRAWLER_SPRITES } from './crawler/sprites';
import { SPRITES as PLATFORMER_SPRITES } from './platformer/sprites';

interface Signs {
  readonly glyphs: Readonly<Record<string, string>>;
  readonly sprites: Readonly<Record<string, ReactNode>>;
  readonly viewBox: string;
  readonly look: string;
}

const { player: PLAYER, chest: CHEST, vendor: VENDOR, monsters, doors } = CRAWLER;

const SIGNS = new Map<string, Signs>([
  [
    'crawler',
    {
      glyphs: { PLAYER, CHEST, VENDOR, ...monsters, ...doors },
      sprites: CRAWLER_SPRITES,
      viewBox: '-3 -3 26 26',
      look: 'bg-[#d9d2bd] fill-none stroke-print [stroke-linecap:round] [stroke-linejoin:round]',
    },
  ],
  ['platformer', { glyphs: PLATFORMER, sprites: PLATFORMER_SPRITES, viewBox: '-5 -8 20 20', look: 'bg-[#1b2c4b]' }],
]);

/** What the pages draw for a character of a game's text picture, or null if they have nothing. */
export function signFor(game: string, glyph: unknown): ReactNode {
  const signs = SIGNS.get(game);
  const [, sprite] = Object.entries(signs?.sprites ?? {}).find(([name]) => signs?.glyphs[name] === glyph) ?? [];
  if (!signs || !sprite) return null;
  return (
    <svg aria-hidden viewBox={signs.viewBox} className={`inline size-7 rounded ${signs.look}`}>
      {sprite}
    </svg>
  );
}
