import { counted } from 'rollbook/engine';
import {
  AdminAction,
  formatNumber,
  PagedTable,
  TextFilter,
  TimeAgo,
  useFilter,
  usePaging,
  useQuery,
  type Column,
} from 'rollbook/react';
import type { AdminListingRowFragment } from '../../generated/graphql';
import type { Operation } from '../../operation';
import { CharacterLink, ItemLink } from '../links';

export const AdminListingRowFields = /* GraphQL */ `
  fragment AdminListingRow on Listing {
    id
    price
    listedAt
    item {
      id
      name
    }
    seller {
      id
      name
    }
  }
`;

const AdminListings: Operation<'AdminListings'> = /* GraphQL */ `
  query AdminListings($text: String, $after: String) {
    market(filter: { text: $text }, first: 10, after: $after) {
      nodes {
        ...AdminListingRow
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
  ${AdminListingRowFields}
`;
const RemoveListing: Operation<'RemoveListing'> = /* GraphQL */ `
  mutation RemoveListing($id: ID!, $reason: String!, $commandId: ID) {
    removeListing(listingId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`;

export const LISTING_COLUMNS: Column<AdminListingRowFragment>[] = [
  { header: 'Item', cell: ({ item }) => <ItemLink {...item} /> },
  { header: 'Seller', cell: ({ seller }) => <CharacterLink {...seller} />, minor: true },
  { header: 'Listed', cell: ({ listedAt }) => <TimeAgo at={listedAt} />, minor: true },
  { header: 'Price', cell: ({ price }) => formatNumber(price), numeric: true },
  {
    header: 'Actions',
    numeric: true,
    cell: ({ id, item, seller, price }) => (
      <AdminAction
        danger
        label="Remove"
        title={`Take ${item.name} off the market?`}
        description={`${seller.name} asks ${counted(price, 'coin')} for it. It goes back to the backpack, or to lost property if that is not safe.`}
        document={RemoveListing}
        variables={(reason) => ({ id, reason })}
      />
    ),
  },
];

export function OpenListings() {
  const [text] = useFilter('item');
  const query = useQuery(AdminListings, { text, after: usePaging().after }, { keepPrevious: true });
  return (
    <PagedTable
      titled
      label="Open listings"
      actions={<TextFilter name="item" label="Search" placeholder="Words of the item's name" />}
      query={query}
      pick={({ market }) => market}
      columns={LISTING_COLUMNS}
      keyOf={({ id }) => id}
      empty="No such item is on the market"
    />
  );
}
