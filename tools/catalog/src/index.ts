import { conquest } from '@rollbook/conquest';
import { crawler } from '@rollbook/crawler';
import { dungeon } from '@rollbook/dungeon';
import type { Game } from 'rollbook/engine';
import { platformer } from '@rollbook/platformer';
import { shelfie } from '@rollbook/shelfie';

/** The default games from their source, for tests and benchmarks. The program loads them from dist/games. */
export const catalog: readonly Game[] = [conquest, shelfie, dungeon, crawler, platformer];
