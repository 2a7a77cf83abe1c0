import { Suspense, type ComponentType } from 'react';
import { Loading, NavLink } from 'rollbook/react';
import { DUNGEON_PATH, GRAVEYARD_PATH, HALL_OF_FAME_PATH, MARKET_PATH } from './paths';

const PLACES = {
  Characters: DUNGEON_PATH,
  Market: MARKET_PATH,
  Graveyard: GRAVEYARD_PATH,
  'Hall of fame': HALL_OF_FAME_PATH,
};

/** A page under the links to Dungeon's other pages. */
export function framed(Content: ComponentType): ComponentType {
  return function Framed() {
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
        <Suspense fallback={<Loading />}>
          <Content />
        </Suspense>
      </>
    );
  };
}
