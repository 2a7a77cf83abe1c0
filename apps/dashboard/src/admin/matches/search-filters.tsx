import { GameFilter } from '../../matches/game-filter';
import { ChoiceFilter } from '@rollbook/react/ui/choice-filter';
import { useChoice, useFilter } from '@rollbook/react/navigation/url-state';
import { Filters, PeriodFilter, usePeriod } from '../filters';
import { PlayerFilter } from '../player-filter';

/** What matches and lobbies are both filtered by. */
export function useSearchFilter<Status extends string>(statuses: readonly Status[]) {
  const [game] = useFilter('game');
  const [status] = useChoice('status', statuses);
  const [account] = useFilter('account');
  const filter = { game, status, account, ...usePeriod() };
  return { filter, filtered: Object.values(filter).some(Boolean) };
}

export function SearchFilters({ statuses }: { statuses: readonly string[] }) {
  return (
    <Filters>
      <GameFilter />
      <ChoiceFilter name="status" label="Status" values={statuses} />
      <PlayerFilter />
      <PeriodFilter />
    </Filters>
  );
}
