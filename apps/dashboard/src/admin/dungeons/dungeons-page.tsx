import { useQuery } from '@rollbook/react/api/hooks';
import { graphql } from '../../generated';
import type { AdminRunsQuery } from '../../generated/graphql';
import { Badge } from '@rollbook/react/ui/badge';
import { Button } from '@rollbook/react/ui/button';
import { Page } from '@rollbook/react/ui/page';
import type { Column } from '@rollbook/react/ui/table';
import { TimeAgo } from '@rollbook/react/ui/time';
import { useFilter, usePaging } from '@rollbook/react/navigation/url-state';
import { wordsOf } from 'rollbook/engine';
import { CharacterLink, To } from '../parts/links';
import { PagedTable } from '../parts/paged-table';
import { runPath } from '../paths';
import { Deaths } from './deaths';

const AdminRuns = graphql(`
  query AdminRuns($character: ID, $after: String) {
    admin {
      runs(character: $character, after: $after) {
        nodes {
          character {
            id
            name
          }
          run {
            number
            difficulty
            startedAt
            result
            roomsVisited
            enemiesDefeated
            coinsWon
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

const TONES = { FINISHED: 'good', DIED: 'bad', ABORTED: 'warn' } as const;

const COLUMNS: Column<AdminRunsQuery['admin']['runs']['nodes'][number]>[] = [
  { header: 'Map', cell: ({ character, run }) => <To href={runPath(character.id, run.number)}>Run {run.number}</To> },
  { header: 'Character', cell: ({ character }) => <CharacterLink {...character} /> },
  {
    header: 'Result',
    cell: ({ run: { result } }) => (
      <Badge dot tone={result ? TONES[result] : 'info'}>
        {result ? wordsOf(result) : 'Under way'}
      </Badge>
    ),
  },
  { header: 'Started', cell: ({ run }) => <TimeAgo at={run.startedAt} />, minor: true },
  { header: 'Difficulty', cell: ({ run }) => run.difficulty, numeric: true, minor: true },
  { header: 'Rooms', cell: ({ run }) => run.roomsVisited, numeric: true, minor: true },
  { header: 'Enemies', cell: ({ run }) => run.enemiesDefeated, numeric: true, minor: true },
  { header: 'Coins', cell: ({ run }) => run.coinsWon, numeric: true, minor: true },
];

export function DungeonsPage() {
  const [character, setCharacter] = useFilter('character');
  const query = useQuery(AdminRuns, { character, after: usePaging().after }, { keepPrevious: true });
  return (
    <Page title="Dungeons" lead="Where characters die, and the map of every run.">
      {!character && <Deaths />}
      <PagedTable
        titled
        label="Runs"
        actions={
          character && (
            <Button small onClick={() => setCharacter(null)}>
              All characters
            </Button>
          )
        }
        query={query}
        pick={({ admin }) => admin.runs}
        columns={COLUMNS}
        keyOf={(row) => `${row.character.id} ${row.run.number}`}
        empty="No runs yet"
      />
    </Page>
  );
}
