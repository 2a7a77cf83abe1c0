import { Select } from '../ui/field';
import { useFilter } from '../ui/url-state';
import { useHostedGames } from './hosted-games';

/** Sets `game` in the URL. */
export function GameFilter() {
  const [game, setGame] = useFilter('game');
  const games = useHostedGames().data ?? [];
  const choices = [{ value: null, label: 'All games' }, ...games.map(({ id, title }) => ({ value: id, label: title }))];
  return <Select label="Game" choices={choices} value={game} onChange={setGame} />;
}
