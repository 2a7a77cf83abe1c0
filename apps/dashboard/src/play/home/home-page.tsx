import { AccountButton } from '@rollbook/react/account/welcome';
import { useSession } from '@rollbook/react/api/session';
import { Page } from '@rollbook/react/ui/page';
import { Loaded } from '@rollbook/react/ui/states';
import { onlyOne, useHostedGames } from '../../games/hosted-games';
import { Arriving } from '../missing';
import { GameCard } from './game-card';
import { GameHome } from './game-home';
import { LiveMatches } from './live-matches';
import { MyMatches, useOwnMatches } from './my-matches';

export function HomePage() {
  const { account } = useSession();
  const waiting = useOwnMatches().data?.me?.waiting.nodes ?? [];
  const hosted = useHostedGames();
  const only = onlyOne(hosted.data);
  if (hosted.isPending) return <Arriving />;
  if (only) return <GameHome game={only} saved={waiting.find((match) => match.game.id === only.id)?.id} />;
  return (
    <Page title="Pick a game" actions={account === null && <AccountButton>Register</AccountButton>}>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_21rem] lg:grid-rows-[auto_1fr]">
        {account && (
          <div className={`lg:col-start-2 ${waiting.length === 0 ? 'max-lg:order-1' : ''}`}>
            <MyMatches accountId={account.id} />
          </div>
        )}
        <div className="lg:col-start-1 lg:row-span-2 lg:row-start-1">
          <Loaded query={hosted}>
            {(games) => (
              <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 xl:grid-cols-6">
                {games.map((game) => (
                  <GameCard key={game.id} game={game} saved={waiting.find((match) => match.game.id === game.id)?.id} />
                ))}
              </div>
            )}
          </Loaded>
        </div>
        <div className="order-2 lg:col-start-2">
          <LiveMatches />
        </div>
      </div>
    </Page>
  );
}
