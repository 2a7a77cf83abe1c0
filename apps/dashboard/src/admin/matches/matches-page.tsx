import { MATCH_STATUSES } from 'rollbook/engine';
import { Page } from '@rollbook/react/ui/page';
import { AdminMatchList } from './match-list';
import { TableFilters, useTableFilter } from './table-filters';

export function MatchesPage() {
  const { filter, filtered } = useTableFilter(MATCH_STATUSES);
  return (
    <Page title="Matches" lead="Public and private, newest first. You watch a live one as a spectator.">
      <TableFilters statuses={MATCH_STATUSES} />
      <AdminMatchList filter={filter} empty={filtered ? 'No match fits these filters' : 'No matches yet'} />
    </Page>
  );
}
