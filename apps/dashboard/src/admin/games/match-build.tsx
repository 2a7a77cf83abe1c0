import { shortHash } from 'rollbook/engine';
import { AdminAction } from '@rollbook/react/admin/action';
import { TextLink } from '@rollbook/react/admin/links';
import { useQuery } from '@rollbook/react/api/hooks';
import { Badge } from '@rollbook/react/ui/badge';
import { graphql } from '../../generated';

const CurrentBuilds = graphql(`
  query CurrentBuilds {
    admin {
      games {
        id
        currentBuild
      }
    }
  }
`);

const UpgradeMatch = graphql(`
  mutation UpgradeMatch($id: ID!, $reason: String!, $commandId: ID) {
    upgradeMatch(matchId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);

/** The build that a match runs on, and the way to move it if that is not its game's current one. */
export function MatchBuild({ id, game, build }: { id: string; game: { id: string }; build: string }) {
  const current = useQuery(CurrentBuilds, {}).data?.admin.games.find((each) => each.id === game.id)?.currentBuild;
  return (
    <div className="flex flex-wrap items-center gap-2 border-t px-4 py-2 text-sm">
      <span>
        Build <TextLink href="/admin/games/">{shortHash(build)}</TextLink>
      </span>
      {current === build && <Badge tone="good">Current</Badge>}
      {current && current !== build && (
        <AdminAction
          label="Move to the current build"
          title={`Move match ${id.slice(0, 8)} to build ${shortHash(current)}?`}
          description="It moves only if that build decides its history to the same events."
          document={UpgradeMatch}
          variables={(reason) => ({ id, reason })}
          // The replay around this holds the old build's screen and views.
          onDone={() => window.location.reload()}
        />
      )}
    </div>
  );
}
