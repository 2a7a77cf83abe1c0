import { WithPages } from '../../games/game-pages';
import { isSolo, useHostedGames, type HostedGame } from '../../games/hosted-games';
import { Select, TextField } from '@rollbook/react/ui/field';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';
import { Tabs } from '@rollbook/react/ui/tabs';
import { useChoice, useFilter } from '@rollbook/react/navigation/url-state';
import { DailyBoard, HighScoreBoard, RatingBoard } from './boards';

const BOARDS = [
  { value: null, label: 'All time' },
  { value: 'daily', label: 'Daily challenge' },
] as const;

export function LeaderboardsPage() {
  const [chosen, choose] = useFilter('game');
  return (
    <Page title="Leaderboards">
      <Panel flush className="max-w-3xl max-sm:**:[[role=tab]]:px-1.5 max-sm:**:[[role=tab]]:text-xs">
        <Loaded query={useHostedGames()}>
          {(games) => (
            <Tabs
              label="Game"
              value={(games.find(({ id }) => id === chosen) ?? games[0])?.id}
              onChange={choose}
              tabs={games.map((game) => ({ id: game.id, label: game.title, content: <Board game={game} /> }))}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}

function Board({ game }: { game: HostedGame }) {
  return (
    <WithPages game={game}>
      {({ Leaderboard }) => (Leaderboard ? <Leaderboard /> : <UsualBoard game={game} />)}
    </WithPages>
  );
}

function UsualBoard({ game }: { game: HostedGame }) {
  const [board, setBoard] = useChoice('board', ['daily']);
  const [day, setDay] = useFilter('day');
  if (!isSolo(game)) return <RatingBoard game={game.id} />;
  if (!game.daily) return <HighScoreBoard game={game.id} />;
  return (
    <>
      <div className="flex flex-wrap gap-3 border-b p-4">
        <Select label="Board" choices={BOARDS} value={board} onChange={setBoard} />
        {board && (
          <TextField
            type="date"
            label="An earlier day"
            defaultValue={day ?? ''}
            onChange={({ target }) => setDay(target.value)}
          />
        )}
      </div>
      {board ? <DailyBoard game={game.id} day={day} /> : <HighScoreBoard game={game.id} />}
    </>
  );
}
