import { Castle, Coins } from 'lucide-react';
import { lazy } from 'react';
import { ButtonLink, type PagesModule } from 'rollbook/react';
import { framed } from './pages/dungeon-frame';
import { HALL_OF_FAME_PATH } from './pages/paths';

export const routes: PagesModule['routes'] = {
  '/play/dungeon/': framed(lazy(() => import('./pages/roster/characters-page'))),
  '/play/dungeon/new/': framed(lazy(() => import('./pages/roster/making-page'))),
  '/play/dungeon/market/': framed(lazy(() => import('./pages/market/market-page'))),
  '/play/dungeon/graveyard/': framed(lazy(() => import('./pages/roster/graveyard-page'))),
  '/play/dungeon/hall-of-fame/': framed(lazy(() => import('./pages/roster/hall-of-fame-page'))),
  '/admin/economy/': lazy(() => import('./pages/economy/economy-page')),
  '/admin/economy/character/': lazy(() => import('./pages/economy/character-page')),
  '/admin/economy/item/': lazy(() => import('./pages/economy/item-page')),
  '/admin/economy/ledger/': lazy(() => import('./pages/economy/ledger')),
  '/admin/dungeons/': lazy(() => import('./pages/dungeons/dungeons-page')),
  '/admin/dungeons/run/': lazy(() => import('./pages/dungeons/run-page')),
};

export const menu: PagesModule['menu'] = [
  { href: '/admin/economy/', label: 'Economy', icon: Coins },
  { href: '/admin/dungeons/', label: 'Dungeons', icon: Castle },
];

export { StartButtons } from './pages/starts';

export function Leaderboard() {
  return (
    <ButtonLink href={HALL_OF_FAME_PATH} className="m-4">
      Visit the hall of fame
    </ButtonLink>
  );
}

export const AdminPlayerPanel = lazy(() => import('./pages/economy/player-characters'));

export const abortWarning = 'The character is expelled, with all that it owns.';
