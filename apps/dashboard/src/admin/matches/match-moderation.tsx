import { Actions } from '@rollbook/react/admin/action';
import { AccountLink } from '@rollbook/react/admin/links';
import { useQuery } from '@rollbook/react/api/hooks';
import { Panel } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';
import { MatchBuild } from '../games/match-build';
import { Sanctions } from '../players/sanctions';
import { Standing } from '../players/standing';
import { MATCH_ACTIONS } from './match-actions';

const AdminMatch = graphql(`
  query AdminMatch($id: ID!) {
    match(id: $id) {
      ...MatchRow
      build
      seats {
        account {
          ...AccountRow
        }
      }
    }
  }
`);

/** What an admin can do about a match and its players, for the page on which it examines them. */
export function MatchModeration({ id }: { id: string }) {
  const query = useQuery(AdminMatch, { id });
  const match = query.data?.match;
  return (
    <Panel flush title="Moderation" actions={match && MATCH_ACTIONS.cell(match)}>
      <Loaded query={query}>
        {() => (
          <ul className="flex flex-wrap gap-x-8 gap-y-2 px-4 py-2 text-sm">
            {match?.seats.map(
              ({ account }) =>
                account && (
                  <li key={account.id} className="flex min-w-0 flex-wrap items-center gap-2">
                    <AccountLink {...account} />
                    <Standing {...account} />
                    <Actions>
                      <Sanctions {...account} />
                    </Actions>
                  </li>
                ),
            )}
          </ul>
        )}
      </Loaded>
      {match && <MatchBuild {...match} />}
    </Panel>
  );
}
