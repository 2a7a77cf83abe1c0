import { MATCH_STATUSES } from 'rollbook/engine';
import { Page } from '@rollbook/react/ui/page';
import { AdminMatchList } from './match-list';
import { SearchFilters, useSearchFilter } from './search-filters';

export function MatchesPage() {
  const { filter, filtered } = useSearchFilter(MATCH_STATUSES);
  return (
    <Page title="Matches" lead="Public and private, newest first. You watch a live one as a spectator.">
      <SearchFilters statuses={MATCH_STATUSES} />
      <AdminMatchList filter={filter} empty={filtered ? 'No match fits these filters' : 'No matches yet'} />
    </Page>
  );
}
