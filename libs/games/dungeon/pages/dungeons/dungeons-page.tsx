import { wordsOf } from 'rollbook/engine';
import {
  Badge,
  Button,
  Page,
  PagedTable,
  TimeAgo,
  TextLink,
  useFilter,
  usePaging,
  useQuery,
  type Column,
} from 'rollbook/react';
import type { AdminRunsQuery } from '../../generated/graphql';
import type { Operation } from '../../operation';
import { CharacterLink } from '../links';
import { runPath } from '../paths';
import { Deaths } from './deaths';

const AdminRuns: Operation<'AdminRuns'> = /* GraphQL */ `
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
`;

const TONES = { FINISHED: 'good', DIED: 'bad', ABORTED: 'warn' } as const;

const COLUMNS: Column<AdminRunsQuery['admin']['runs']['nodes'][number]>[] = [
  {
    header: 'Map',
    cell: ({ character, run }) => <TextLink href={runPath(character.id, run.number)}>Run {run.number}</TextLink>,
  },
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

export default function DungeonsPage() {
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
