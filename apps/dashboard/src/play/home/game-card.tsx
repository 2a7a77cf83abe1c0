import { Dices, Trophy } from 'lucide-react';
import { leaderboardPath } from '@rollbook/react/navigation/paths';
import { ButtonLink } from '@rollbook/react/ui/button';
import { classes } from '@rollbook/react/ui/classes';
import { WithPages } from '../../games/game-pages';
import { isSolo, playersText, type HostedGame } from '../../games/hosted-games';
import { RulesDialog } from '../rules-dialog';
import { SoloStarts } from './solo-starts';
import { MultiplayerStarts } from './multiplayer-starts';

export interface GameProps {
  game: HostedGame;
  /** The id of a match of this game that waits for the player. */
  saved: string | undefined;
}

export function GameCard({ game, saved }: GameProps) {
  const { title } = game;
  const solo = isSolo(game);
  return (
    <section
      aria-label={title}
      className={classes(
        'flex flex-col overflow-hidden rounded-lg border bg-surface',
        solo ? 'xl:col-span-2' : 'xl:col-span-3',
      )}
    >
      <Cover game={game} className="h-36" />
      <div className="flex grow flex-col gap-3 p-4">
        <div>
          <div className="flex items-baseline justify-between gap-2">
            <h2 className="font-display text-xl">{title}</h2>
            <span className="caption">{playersText(game)}</span>
          </div>
          <p className={classes('text-sm text-muted', solo && 'xl:min-h-10')}>{game.description}</p>
        </div>
        <Starts game={game} saved={saved} />
        <div className="mt-auto flex gap-2 border-t pt-3">
          <RulesDialog game={game} />
          <BoardLink game={game} />
        </div>
      </div>
    </section>
  );
}

export function Cover({ game: { assets }, className }: { game: HostedGame; className: string }) {
  return (
    <div inert className={classes('flex flex-col justify-center overflow-hidden bg-binding *:shrink-0', className)}>
      {assets.cover ? (
        <img src={assets.cover} alt="" className="size-full object-cover" />
      ) : (
        <Dices size={56} className="mx-auto text-brass" />
      )}
    </div>
  );
}

export function Starts({ game, saved }: GameProps) {
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      <WithPages game={game}>
        {({ StartButtons }) =>
          StartButtons ? (
            <StartButtons saved={saved} />
          ) : isSolo(game) ? (
            <SoloStarts game={game} saved={saved} />
          ) : (
            <MultiplayerStarts game={game} />
          )
        }
      </WithPages>
    </div>
  );
}

export function BoardLink({ game }: { game: HostedGame }) {
  return (
    <ButtonLink small icon={Trophy} href={leaderboardPath(game.id)}>
      {isSolo(game) ? 'High scores' : 'Leaderboard'}
    </ButtonLink>
  );
}
