import type { MenuEntry, PagesModule } from 'rollbook/react';
import { ErrorNote } from '@rollbook/react/ui/states';
import { Suspense, useState, type ReactNode } from 'react';
import { asError, Catching } from './catching';
import { useHostedGames, type HostedGame } from './hosted-games';
import { useGameModule } from './use-game-module';

const NONE: PagesModule = {};

const pagesIn = (exports: unknown): PagesModule => (typeof exports === 'object' && exports !== null ? exports : NONE);

/** What a game's pages.tsx exports. Undefined while it loads, and empty if there is none or it cannot be loaded. */
export function useGamePages(gameId: string | undefined): { pages: PagesModule | undefined; error: Error | null } {
  const games = useHostedGames().data;
  const address = games?.find(({ id }) => id === gameId)?.assets.pages;
  const { data, error } = useGameModule(address, pagesIn);
  return { pages: !games || (address && !error) ? data : NONE, error };
}

/** Goes around a game's component, so that its loading and its errors leave the rest of the page alone. */
export function GameBoundary({ fallback, children }: { fallback?: ReactNode; children: ReactNode }) {
  const [error, setError] = useState<Error>();
  if (error) return <ErrorNote error={error} retry={() => window.location.reload()} />;
  return (
    <Catching onThrow={(thrown) => setError(asError(thrown))}>
      <Suspense fallback={fallback}>{children}</Suspense>
    </Catching>
  );
}

type Draw = (pages: PagesModule) => ReactNode;

/** Draws a part of a host's page once it is known what the game has for it. */
export function WithPages({ game, children }: { game: Pick<HostedGame, 'id'>; children: Draw }) {
  const { pages, error } = useGamePages(game.id);
  if (error) return <ErrorNote error={error} retry={() => window.location.reload()} />;
  return pages && <GameBoundary>{children(pages)}</GameBoundary>;
}

/** The entries that the games add to the menu of an area. */
export function GamesMenu({ area, children }: MenuProps) {
  return useHostedGames().data?.map(({ id }) => (
    <GameMenu key={id} gameId={id} area={area}>
      {children}
    </GameMenu>
  ));
}

interface MenuProps {
  area: '/play/' | '/admin/';
  children: (entry: MenuEntry) => ReactNode;
}

function GameMenu({ gameId, area, children }: MenuProps & { gameId: string }) {
  return useGamePages(gameId)
    .pages?.menu?.filter(({ href }) => href.startsWith(area))
    .map(children);
}
