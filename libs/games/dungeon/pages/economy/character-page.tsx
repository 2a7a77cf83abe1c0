import {
  AccountLink,
  Empty,
  Loaded,
  Page,
  Panel,
  replayPath,
  Stats,
  Table,
  TextLink,
  useFilter,
  useQuery,
  type Column,
} from 'rollbook/react';
import type { AdminCharacterQuery } from '../../generated/graphql';
import type { Operation } from '../../operation';
import { ItemLink } from '../links';
import { runsPath } from '../paths';
import { CharacterActions } from './character-actions';
import { AdminCharacterRowFields, Fate } from './character-table';
import { Ledger } from './ledger';
import { AdminListingRowFields, LISTING_COLUMNS } from './listings';

const AdminCharacter: Operation<'AdminCharacter'> = /* GraphQL */ `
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
  ${AdminCharacterRowFields}
  ${AdminListingRowFields}
`;

type Character = NonNullable<AdminCharacterQuery['character']>;

const ITEM_COLUMNS: Column<Character['backpack'][number]>[] = [
  { header: 'Item', cell: (item) => <ItemLink {...item} /> },
  { header: 'Values', cell: ({ facts }) => <span className="text-muted">{facts}</span> },
];

export default function CharacterPage() {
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
            <TextLink href={runsPath(id)}>Runs</TextLink>
            <TextLink href={replayPath(id)}>Replay</TextLink>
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
