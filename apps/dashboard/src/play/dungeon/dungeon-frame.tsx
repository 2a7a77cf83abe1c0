import type { ReactNode } from 'react';
import { NavLink } from '@rollbook/react/navigation/nav-link';
import { DUNGEON_PATH } from '../paths';
import { GRAVEYARD_PATH, HALL_OF_FAME_PATH, MARKET_PATH } from '../../../../../libs/games/dungeon/pages/paths';

const PLACES = {
  Characters: DUNGEON_PATH,
  Market: MARKET_PATH,
  Graveyard: GRAVEYARD_PATH,
  'Hall of fame': HALL_OF_FAME_PATH,
};

export function DungeonFrame({ children }: { children: ReactNode }) {
  return (
    <>
      <nav aria-label="Dungeon" className="mx-auto flex max-w-360 flex-wrap items-center px-3 pt-4 sm:gap-1 sm:px-6">
        <span className="caption pr-2 max-sm:hidden">Dungeon</span>
        {Object.entries(PLACES).map(([name, href]) => (
          <NavLink
            key={name}
            exact
            href={href}
            className="rounded-full px-2 py-1.5 text-[0.8125rem] font-medium hover:bg-sunken aria-[current]:bg-ink aria-[current]:text-paper sm:px-3 sm:text-sm"
          >
            {name}
          </NavLink>
        ))}
      </nav>
      {children}
    </>
  );
}
