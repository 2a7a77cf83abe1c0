import { MATCH_STATUSES } from '@rollbook/engine';
import { useQuery } from '../api/hooks';
import { GameFilter } from '../matches/games';
import { MatchList, MatchTable } from '../matches/match-table';
import { ChoiceFilter } from '../ui/choice-filter';
import { Page } from '../ui/page';
import { Panel } from '../ui/panel';
import { Loaded } from '../ui/states';
import { Pager } from '../ui/table';
import { useChoice, useFilter, usePaging } from '../ui/url-state';

export function MatchesPage() {
  const [game] = useFilter('game');
  const [status] = useChoice('status', MATCH_STATUSES);
  const paging = usePaging();
  const query = useQuery(MatchList, { game, status, after: paging.after }, { keepPrevious: true });
  return (
    <Page
      title="Matches"
      lead="Public and private, newest first."
      actions={
        <>
          <GameFilter />
          <ChoiceFilter name="status" label="Status" values={MATCH_STATUSES} />
        </>
      }
    >
      <Panel flush>
        <Loaded query={query}>
          {({ matches }) => (
            <>
              <MatchTable
                matches={matches.nodes}
                empty={(game ?? status) ? 'No match fits these filters' : 'No matches yet'}
              />
              <Pager paging={paging} pageInfo={matches.pageInfo} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
