import { ListGames, type ResultOf } from 'rollbook/client';
import { spanOf } from 'rollbook/engine';
import { useQuery } from '@tanstack/react-query';
import { api } from '@rollbook/react/api/client';

export type HostedGame = ResultOf<typeof ListGames>['games'][number];

/** Not cached by token, so that what is drawn from it stays in place while a stranger registers. */
export function useHostedGames() {
  return useQuery({
    queryKey: ['hosted games'],
    queryFn: async () => (await api().request(ListGames)).games,
    staleTime: 'static',
    // The first try may have carried a token that has ended, and is forgotten by now.
    retry: 1,
  });
}

/** The game of a site that has no other. */
export const onlyOne = (games: readonly HostedGame[] | undefined) => (games?.length === 1 ? games[0] : undefined);
export const isSolo = ({ maxSeats }: { maxSeats: number }) => maxSeats === 1;
export const playersText = (game: { minSeats: number; maxSeats: number }) =>
  isSolo(game) ? 'Solo' : `${spanOf(game.minSeats, game.maxSeats)} players`;
export const fewestSeats = ({ minSeats }: { minSeats: number }) => Math.max(2, minSeats);
