import {
  Loaded,
  Page,
  Pager,
  Panel,
  PlayerName,
  Select,
  Table,
  useChoice,
  usePaging,
  useQuery,
  type Column,
} from 'rollbook/react';
import { LIFE_COLUMNS, type Remembered } from './columns';
import { VisitHallOfFame } from './operations';

const PAGE_SIZE = 25;

const AMONG = [
  { value: null, label: 'All characters' },
  { value: 'living', label: 'The living' },
] as const;

const COLUMNS: readonly Column<Remembered & { rank: number }>[] = [
  { header: 'Rank', cell: ({ rank }) => rank },
  ...LIFE_COLUMNS,
  { header: 'Player', cell: ({ owner }) => <PlayerName account={owner} /> },
];

export default function HallOfFamePage() {
  const paging = usePaging();
  const [among, setAmong] = useChoice('among', ['living']);
  const query = useQuery(VisitHallOfFame, { alive: among ? true : null, after: paging.after, first: PAGE_SIZE });
  return (
    <Page
      title="Hall of fame"
      lead="By the XP of finished runs."
      actions={<Select label="Among" choices={AMONG} value={among} onChange={setAmong} />}
    >
      <Panel flush>
        <Loaded query={query}>
          {({ hallOfFame: { nodes, pageInfo } }) => (
            <>
              <Table
                label="Hall of fame"
                columns={COLUMNS}
                rows={nodes.map((life, index) => ({ ...life, rank: (paging.number - 1) * PAGE_SIZE + index + 1 }))}
                keyOf={({ id }) => id}
                empty="Nobody has finished a run with XP yet"
              />
              <Pager paging={paging} pageInfo={pageInfo} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
