import { Select } from '@rollbook/react/ui/field';
import { useFilter } from '@rollbook/react/navigation/url-state';
import { useHostedGames, type HostedGame } from '../games/hosted-games';

/** Sets `game` in the URL. It offers every game, or those `among`. */
export function GameFilter({ among }: { among?: readonly HostedGame[] }) {
  const [game, setGame] = useFilter('game');
  const hosted = useHostedGames().data;
  const games = among ?? hosted ?? [];
  const choices = [{ value: null, label: 'All games' }, ...games.map(({ id, title }) => ({ value: id, label: title }))];
  return <Select label="Game" choices={choices} value={game} onChange={setGame} />;
}
