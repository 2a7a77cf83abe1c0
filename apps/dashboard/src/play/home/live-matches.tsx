import { useQuery } from '../../api/hooks';
import { graphql } from '../../generated';
import { Badge } from '../../ui/badge';
import { Panel } from '../../ui/panel';
import { Empty, Loaded } from '../../ui/states';
import { MatchLink } from '../match-links';

const REFRESH_MS = 15_000;

const InPlay = graphql(`
  query InPlay {
    matches(status: ACTIVE, first: 5) {
      nodes {
        ...ListedMatch
      }
    }
  }
`);

export function LiveMatches() {
  return (
    <Panel flush title="Being played">
      <Loaded query={useQuery(InPlay, {}, { refetchEveryMs: REFRESH_MS })}>
        {({ matches: { nodes } }) =>
          nodes.length === 0 ? (
            <Empty title="Nothing just now" />
          ) : (
            <ul className="divide-y">
              {nodes.map((match) => (
                <MatchLink key={match.id} match={match}>
                  <Badge>Watch</Badge>
                </MatchLink>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
