import { useQuery } from '../api/hooks';
import { graphql } from '../generated';
import { Select } from '../ui/field';
import { useFilter } from '../ui/url-state';

const HostedGames = graphql(`
  query HostedGames {
    games {
      id
      title
      minSeats
      maxSeats
      daily
    }
  }
`);

export function useGames() {
  return useQuery(HostedGames, {}, { fixed: true });
}

/** Sets `game` in the URL. */
export function GameFilter() {
  const [game, setGame] = useFilter('game');
  const games = useGames().data?.games ?? [];
  const choices = [{ value: null, label: 'All games' }, ...games.map(({ id, title }) => ({ value: id, label: title }))];
  return <Select label="Game" choices={choices} value={game} onChange={setGame} />;
}
