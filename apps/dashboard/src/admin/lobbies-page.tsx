import { useQuery } from '../api/hooks';
import { GameFilter } from '../matches/games';
import { ChoiceFilter } from '../ui/choice-filter';
import { Page } from '../ui/page';
import { Panel } from '../ui/panel';
import { Loaded } from '../ui/states';
import { Pager } from '../ui/table';
import { useChoice, useFilter, usePaging } from '../ui/url-state';
import { AdminLobbies, LobbyTable } from './lobby-table';

const STATUSES = ['OPEN', 'PLAYING', 'CLOSED'] as const;

export function LobbiesPage() {
  const [game] = useFilter('game');
  const [status] = useChoice('status', STATUSES);
  const paging = usePaging();
  const query = useQuery(AdminLobbies, { game, status, after: paging.after }, { keepPrevious: true });
  return (
    <Page
      title="Lobbies"
      lead="Public and private, newest first."
      actions={
        <>
          <GameFilter />
          <ChoiceFilter name="status" label="Status" values={STATUSES} />
        </>
      }
    >
      <Panel flush>
        <Loaded query={query}>
          {({ admin: { lobbies } }) => (
            <>
              <LobbyTable
                lobbies={lobbies.nodes}
                empty={(game ?? status) ? 'No lobby fits these filters' : 'No lobbies yet'}
              />
              <Pager paging={paging} pageInfo={lobbies.pageInfo} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
