import { counted } from 'rollbook/engine';
import { AdminAction } from '@rollbook/react/admin/action';
import { useQuery } from '@rollbook/react/api/hooks';
import { Badge } from '@rollbook/react/ui/badge';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';
import type { AdminGamesQuery } from '../../generated/graphql';
import { BuildTable } from './build-table';
import { UpgradeProgress } from './upgrade-progress';

const AdminGames = graphql(`
  query AdminGames {
    admin {
      games {
        id
        title
        served
        builds {
          ...BuildRow
        }
        upgrade {
          ...UpgradeProgress
        }
      }
    }
  }
`);

const UpgradeGame = graphql(`
  mutation UpgradeGame($game: ID!, $reason: String!, $commandId: ID) {
    upgradeGame(game: $game, reason: $reason, commandId: $commandId) {
      running
    }
  }
`);

/** The page polls, since a build's errors are no events. */
const REFRESH_MS = 10_000;

export function GamesPage() {
  return (
    <Page title="Games" lead="A match keeps the build of the rules with which it began, until you move it.">
      <Loaded query={useQuery(AdminGames, {}, { refetchEveryMs: REFRESH_MS })}>
        {({ admin }) => admin.games.map((game) => <Game key={game.id} {...game} />)}
      </Loaded>
    </Page>
  );
}

function Game({ id, title, served, builds, upgrade }: AdminGamesQuery['admin']['games'][number]) {
  const behind = builds.reduce((total, { current, live, ended }) => total + (current ? 0 : live + ended), 0);
  const actions = (
    <div className="flex items-center gap-2">
      {!served && <Badge tone="warn">Not served here</Badge>}
      {behind > 0 && !upgrade?.running && (
        <AdminAction
          label="Move all matches"
          title={`Move ${counted(behind, 'match', 'matches')} of ${title} to the current build?`}
          description="Each moves only if the current build decides its history to the same events. The others stay as they are."
          document={UpgradeGame}
          variables={(reason) => ({ game: id, reason })}
        />
      )}
    </div>
  );
  return (
    <Panel flush title={title} actions={actions}>
      {upgrade && <UpgradeProgress {...upgrade} />}
      <BuildTable label={`Builds of ${title}`} builds={builds} />
    </Panel>
  );
}
