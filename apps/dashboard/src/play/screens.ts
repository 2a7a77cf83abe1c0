import type { GameScreen } from './match/screen';

type Loader = () => Promise<{ screen: GameScreen }>;

/** By game id. Each is fetched when a match of its game is opened. */
const SCREENS = new Map<string, Loader>([
  ['conquest', () => import('./conquest/conquest-screen')],
  ['shelfie', () => import('./shelfie/shelfie-screen')],
  ['dungeon', () => import('./dungeon/life/dungeon-screen')],
  ['crawler', () => import('./crawler/crawler-screen')],
  ['platformer', () => import('./platformer/platformer-screen')],
]);

export async function loadScreen(gameId: string): Promise<GameScreen> {
  const load: Loader = SCREENS.get(gameId) ?? (() => import('./plain/plain-screen'));
  return (await load()).screen;
}
