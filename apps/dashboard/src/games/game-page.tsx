import { useNavigation } from '@rollbook/react/navigation/navigation';
import { Page } from '@rollbook/react/ui/page';
import { ErrorNote, Loaded, Loading } from '@rollbook/react/ui/states';
import { GameBoundary, useGamePages } from './game-pages';
import { useHostedGames, type HostedGame } from './hosted-games';

/** The server sends this page for every route that a game's pages.tsx names. */
export function GamePage() {
  const path = useNavigation().pathname.replace(/\/?$/, '/');
  return (
    <Loaded query={useHostedGames()}>
      {(games) => <Lookup key={path} path={path} games={games} failure={null} />}
    </Loaded>
  );
}

interface LookupProps {
  path: string;
  /** Those whose routes are still to be looked at. */
  games: readonly HostedGame[];
  /** Why the routes of an earlier one are unknown. */
  failure: Error | null;
}

function Lookup({ path, games: [game, ...others], failure }: LookupProps) {
  const { pages, error } = useGamePages(game?.id);
  if (!game) {
    return (
      <Page title={failure ? 'This page cannot be shown' : 'No such page'}>
        {failure && <ErrorNote error={failure} retry={() => window.location.reload()} />}
      </Page>
    );
  }
  if (!pages) return <Loading />;
  const [, Content] = Object.entries(pages.routes ?? {}).find(([route]) => route === path) ?? [];
  if (!Content) return <Lookup path={path} games={others} failure={failure ?? error} />;
  return (
    <GameBoundary fallback={<Loading />}>
      <Content />
    </GameBoundary>
  );
}
