import { counted, wordsOf } from 'rollbook/engine';
import {
  Empty,
  EventLink,
  formatTime,
  Loaded,
  Page,
  Panel,
  Table,
  TextFilter,
  TextLink,
  useFilter,
  useQuery,
  type Column,
} from 'rollbook/react';
import type { AdminItemQuery } from '../../generated/graphql';
import type { Operation } from '../../operation';
import { CharacterLink } from '../links';
import { tradePath } from '../paths';

const AdminItem: Operation<'AdminItem'> = /* GraphQL */ `
  query AdminItem($id: ID!) {
    admin {
      item(id: $id) {
        item {
          name
          facts
        }
        moves {
          position
          at
          event
          place
          room
          listingId
          price
          reason
          character {
            id
            name
          }
        }
      }
    }
  }
`;

type Move = NonNullable<AdminItemQuery['admin']['item']>['moves'][number];

function Particulars({ event, price, listingId, reason }: Move) {
  if (reason) return <bdi className="wrap-anywhere">“{reason}”</bdi>;
  if (price == null) return null;
  const coins = counted(price, 'coin');
  return event === 'ItemBought' && listingId ? (
    <TextLink href={tradePath(listingId)}>Paid {coins}</TextLink>
  ) : (
    `Asked ${coins}`
  );
}

const COLUMNS: Column<Move>[] = [
  { header: 'Event', cell: ({ position }) => <EventLink position={position} />, minor: true },
  { header: 'When', cell: ({ at }) => formatTime(at), minor: true },
  { header: 'What', cell: ({ event }) => <span className="font-medium">{wordsOf(event)}</span> },
  { header: 'Character', cell: ({ character }) => <CharacterLink {...character} /> },
  { header: 'Place', cell: ({ place, room }) => wordsOf(place) + (room == null ? '' : `, room ${room}`) },
  { header: 'Particulars', cell: (move) => <Particulars {...move} /> },
];

export default function ItemPage() {
  const id = useFilter('id')[0] ?? '';
  const query = useQuery(AdminItem, { id });
  const item = query.data?.admin.item?.item;
  return (
    <Page
      title={item?.name ?? 'Trace an item'}
      lead={item?.facts ?? "An item's whole life, from its generation on."}
      actions={<TextFilter name="id" label="Item id" placeholder="Paste an id" />}
    >
      <Panel flush>
        <Loaded query={query}>
          {({ admin }) =>
            admin.item ? (
              <Table
                label="The item's life"
                columns={COLUMNS}
                rows={admin.item.moves}
                keyOf={({ position }) => position}
                empty="No moves"
              />
            ) : (
              <Empty title={id ? 'No such item is known' : 'Which item?'}>
                Follow an item from a listing, a ledger or a backpack, or paste its id. One that no search has found
                stays secret while its character lives.
              </Empty>
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}
