import { useQuery } from '@rollbook/react/api/hooks';
import { graphql } from '../../generated';
import type { AdminCharacterQuery } from '../../generated/graphql';
import { replayPath } from '../../replay/paths';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { Empty, Loaded } from '@rollbook/react/ui/states';
import { Table, type Column } from '@rollbook/react/ui/table';
import { useFilter } from '@rollbook/react/navigation/url-state';
import { AccountLink, ItemLink, To } from '../parts/links';
import { Stats } from '../parts/stats';
import { runsPath } from '../paths';
import { CharacterActions } from './character-actions';
import { Fate } from './character-table';
import { Ledger } from './ledger';
import { LISTING_COLUMNS } from './listings';

const AdminCharacter = graphql(`
  query AdminCharacter($id: ID!) {
    character(id: $id) {
      ...AdminCharacterRow
      runsFinished
      death {
        epitaph
      }
      backpack {
        id
        name
        facts
      }
      listings {
        ...AdminListingRow
      }
    }
  }
`);

type Character = NonNullable<AdminCharacterQuery['character']>;

const ITEM_COLUMNS: Column<Character['backpack'][number]>[] = [
  { header: 'Item', cell: (item) => <ItemLink {...item} /> },
  { header: 'Values', cell: ({ facts }) => <span className="text-muted">{facts}</span> },
];

export function CharacterPage() {
  const id = useFilter('id')[0] ?? '';
  const query = useQuery(AdminCharacter, { id });
  const known = query.data?.character;
  return (
    <Page
      title={known?.name ?? 'Character'}
      lead={
        known && (
          <span className="flex flex-wrap items-center gap-x-3">
            <Fate {...known} />
            {known.death?.epitaph}
            <span>
              Played by <AccountLink {...known.owner} />
            </span>
            <To href={runsPath(id)}>Runs</To>
            <To href={replayPath(id)}>Replay</To>
          </span>
        )
      }
      actions={known?.status === 'ALIVE' && <CharacterActions {...known} />}
    >
      <Loaded query={query}>
        {({ character }) => (character ? <Belongings {...character} /> : <Empty title="There is no such character" />)}
      </Loaded>
    </Page>
  );
}

function Belongings({ id, coins, xp, runsFinished, backpack, listings }: Character) {
  return (
    <>
      <Stats stats={{ Coins: coins, XP: xp, 'Runs finished': runsFinished }} />
      <div className="grid items-start gap-5 xl:grid-cols-2">
        <Panel flush title="Backpack">
          <Table
            label="Backpack"
            columns={ITEM_COLUMNS}
            rows={backpack}
            keyOf={(item) => item.id}
            empty="It carries nothing"
          />
        </Panel>
        <Panel flush title="Listings">
          <Table
            label="Listings"
            columns={LISTING_COLUMNS}
            rows={listings}
            keyOf={(listing) => listing.id}
            empty="It offers nothing"
          />
        </Panel>
      </div>
      <Ledger titled filter={{ character: id }} />
    </>
  );
}
