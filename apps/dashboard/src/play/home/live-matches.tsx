import { useQuery } from '@rollbook/react/api/hooks';
import { graphql } from '../../generated';
import { useSession } from '@rollbook/react/api/session';
import { Badge } from '@rollbook/react/ui/badge';
import { LiveList } from '@rollbook/react/ui/live-list';
import { Panel } from '@rollbook/react/ui/panel';
import { Empty, Loaded } from '@rollbook/react/ui/states';
import { MatchLink } from '../match-links';

const REFRESH_MS = 15_000;
const MOST_SHOWN = 5;

const InPlay = graphql(`
  query InPlay {
    matches(status: ACTIVE, first: 15) {
      nodes {
        ...ListedMatch
      }
    }
  }
`);

/** Other people's matches. */
export function LiveMatches() {
  const me = useSession().account?.id;
  return (
    <Panel flush title="Being played">
      <Loaded query={useQuery(InPlay, {}, { refetchEveryMs: REFRESH_MS })}>
        {({ matches: { nodes } }) => {
          const theirs = nodes.filter(({ seats }) => !seats.some(({ account }) => account && account.id === me));
          return (
            <LiveList
              label="Being played"
              className="divide-y"
              rows={theirs.slice(0, MOST_SHOWN)}
              keyOf={({ id }) => id}
              empty={<Empty title="Nothing just now" />}
            >
              {(match) => (
                <MatchLink match={match}>
                  <Badge>Watch</Badge>
                </MatchLink>
              )}
            </LiveList>
          );
        }}
      </Loaded>
    </Panel>
  );
}
