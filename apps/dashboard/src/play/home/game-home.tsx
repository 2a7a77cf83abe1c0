import { AccountButton } from '@rollbook/react/account/welcome';
import { useSession } from '@rollbook/react/api/session';
import { Title, useSite } from '@rollbook/react/api/site';
import { Panel } from '@rollbook/react/ui/panel';
import { playersText } from '../../games/hosted-games';
import { RulesText } from '../rules-dialog';
import { BoardLink, Cover, Starts, type GameProps } from './game-card';
import { LiveMatches } from './live-matches';
import { MyMatches } from './my-matches';

/** The home of a site that has one game. */
export function GameHome({ game, saved }: GameProps) {
  const { account } = useSession();
  const { isNamed } = useSite();
  return (
    <div className="mx-auto grid w-full max-w-6xl grid-cols-1 items-start gap-5 p-4 sm:p-6 lg:grid-cols-[minmax(0,1fr)_21rem]">
      <Title>{isNamed ? undefined : game.title}</Title>
      <section
        aria-label={game.title}
        className="col-span-full overflow-hidden rounded-xl border bg-surface shadow-lg shadow-binding/10"
      >
        <Cover game={game} className={game.assets.cover ? 'h-40 sm:h-64 lg:h-80' : 'h-28'} />
        <div className="grid grid-cols-1 items-center gap-x-10 gap-y-5 p-5 sm:p-7 md:grid-cols-[minmax(0,1fr)_20rem]">
          <div className="grid grid-cols-1 gap-2">
            <p className="caption">{playersText(game)}</p>
            <h1 className="font-display text-4xl wrap-anywhere sm:text-5xl">{game.title}</h1>
            <p className="max-w-xl text-lg text-muted">{game.description}</p>
            <div className="flex flex-wrap gap-2 pt-2">
              <BoardLink game={game} />
              {account === null && <AccountButton small>Register</AccountButton>}
            </div>
          </div>
          <Starts game={game} saved={saved} />
        </div>
      </section>
      <div className="grid grid-cols-1 gap-5 lg:order-1">
        {account && <MyMatches accountId={account.id} />}
        <LiveMatches />
      </div>
      <Panel title="How to play">
        <RulesText game={game} />
      </Panel>
    </div>
  );
}
