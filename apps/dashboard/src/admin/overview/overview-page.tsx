import { useQuery } from '@rollbook/react/api/hooks';
import { MatchList, MatchTable } from '../../matches/match-table';
import { ButtonLink } from '@rollbook/react/ui/button';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';
import { AdminLobbies, LobbyTable } from '../lobbies/lobby-table';
import { Vitals } from './vitals';

const NEWEST = 8;

export function OverviewPage() {
  const lobbies = useQuery(AdminLobbies, { status: 'OPEN', first: NEWEST });
  const matches = useQuery(MatchList, { first: NEWEST });
  return (
    <Page title="Overview" lead="What is happening on this server, as it happens.">
      <Vitals />
      <Panel
        flush
        title="Open lobbies"
        actions={
          <ButtonLink small href="/admin/lobbies/">
            All lobbies
          </ButtonLink>
        }
      >
        <Loaded query={lobbies}>
          {({ admin }) => <LobbyTable lobbies={admin.lobbies.nodes} empty="No lobby is open" />}
        </Loaded>
      </Panel>
      <Panel
        flush
        title="Latest matches"
        actions={
          <ButtonLink small href="/admin/matches/">
            All matches
          </ButtonLink>
        }
      >
        <Loaded query={matches}>{(data) => <MatchTable matches={data.matches.nodes} empty="No matches yet" />}</Loaded>
      </Panel>
    </Page>
  );
}
