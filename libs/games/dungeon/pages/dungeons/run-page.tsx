import {
  ButtonLink,
  Empty,
  Loaded,
  Page,
  Panel,
  replayPath,
  Table,
  useFilter,
  useQuery,
  type Column,
} from 'rollbook/react';
import type { AdminRunMapQuery } from '../../generated/graphql';
import type { Operation } from '../../operation';
import { DungeonMap } from '../../screen/dungeon-map';
import { CharacterLink } from '../links';

const AdminRunMap: Operation<'AdminRunMap'> = /* GraphQL */ `
  query AdminRunMap($character: ID!, $run: Int!) {
    character(id: $character) {
      id
      name
    }
    admin {
      runMap(character: $character, run: $run) {
        whole
        at
        version
        rooms {
          number
          name
          visited
          enemies
          items
        }
        passages {
          low
          high
          hidden
        }
      }
    }
  }
`;

type RunMap = NonNullable<AdminRunMapQuery['admin']['runMap']>;

const COLUMNS: Column<RunMap['rooms'][number]>[] = [
  { header: 'Room', cell: ({ number }) => number },
  { header: 'Name', cell: ({ name }) => name },
  { header: 'Enemies left', cell: ({ enemies }) => enemies, numeric: true },
  { header: 'Items left', cell: ({ items }) => items, numeric: true },
];

export default function RunPage() {
  const id = useFilter('character')[0] ?? '';
  const run = Number(useFilter('run')[0]) || 1;
  const query = useQuery(AdminRunMap, { character: id, run });
  const character = query.data?.character;
  const version = query.data?.admin.runMap?.version;
  return (
    <Page
      title={`Run ${run}`}
      lead={character && <CharacterLink {...character} />}
      actions={version && <ButtonLink href={replayPath(id, { version, viewer: 'spectator' })}>Replay</ButtonLink>}
    >
      <Loaded query={query}>
        {({ admin }) => (admin.runMap ? <Graph {...admin.runMap} /> : <Empty title="There is no such run" />)}
      </Loaded>
    </Page>
  );
}

function Graph({ whole, at, rooms, passages }: RunMap) {
  return (
    <>
      <Panel title={whole ? 'All 32 rooms' : 'The explored rooms'}>
        <DungeonMap run={{ room: { number: at }, rooms, passages }} />
        <p className="mt-3 text-sm text-muted">
          The circle is where the character was last. A triangle marks enemies, a diamond items, and the flag the way
          out.{' '}
          {whole
            ? 'Dashed rooms were not entered, and dotted passages not found.'
            : 'The character lives, so you see what a spectator sees.'}
        </p>
      </Panel>
      <Panel flush title="Rooms entered">
        <Table
          label="Rooms entered"
          columns={COLUMNS}
          rows={rooms.filter(({ visited }) => visited)}
          keyOf={({ number }) => number}
          empty="None"
        />
      </Panel>
    </>
  );
}
