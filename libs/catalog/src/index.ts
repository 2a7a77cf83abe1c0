import { conquest } from '@rollbook/conquest';
import { crawler } from '@rollbook/crawler';
import { dungeon } from '@rollbook/dungeon';
import type { Game } from 'rollbook/engine';
import { platformer } from '@rollbook/platformer';
import { shelfie } from '@rollbook/shelfie';

/** The games that ship with Rollbook. */
export const catalog: readonly Game[] = [conquest, shelfie, dungeon, crawler, platformer];
