import type { GameScreen } from '../match/table';
import { conquestScreen } from './conquest/screen';
import { crawlerScreen } from './crawler/screen';
import { dungeonScreen } from './dungeon/screen';
import { platformerScreen } from './platformer/screen';
import { shelfieScreen } from './shelfie/screen';

/** By game id. Any other game gets the plain screen. */
export const SCREENS: Readonly<Partial<Record<string, GameScreen>>> = {
  conquest: conquestScreen,
  crawler: crawlerScreen,
  dungeon: dungeonScreen,
  platformer: platformerScreen,
  shelfie: shelfieScreen,
};
