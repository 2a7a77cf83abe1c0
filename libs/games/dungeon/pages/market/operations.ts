import type { Operation } from '../../operation';

const ComparedItemFields = /* GraphQL */ `
  fragment ComparedItem on Item {
    id
    name
    class
    damage
    bonuses {
      att
      def
      per
      hp
    }
  }
`;

export const BrowseMarket: Operation<'BrowseMarket'> = /* GraphQL */ `
  query BrowseMarket($filter: ListingFilter, $order: ListingOrder, $after: String) {
    market(filter: $filter, order: $order, after: $after, first: 24) {
      nodes {
        id
        price
        listedAt
        item {
          ...ComparedItem
          type
          trait
          rarity
          facts
          description
        }
        seller {
          id
          name
          owner {
            id
            name
          }
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
  ${ComparedItemFields}
`;

export const Shoppers: Operation<'Shoppers'> = /* GraphQL */ `
  query Shoppers {
    me {
      id
      characters(alive: true) {
        id
        name
        coins
        backpack {
          id
        }
        sheet {
          hp
          capacity
          marketOpen
          sources {
            because
            item {
              ...ComparedItem
            }
          }
        }
      }
    }
  }
  ${ComparedItemFields}
`;

export const MarketPosition: Operation<'MarketPosition'> = /* GraphQL */ `
  query MarketPosition {
    marketPosition
  }
`;

export const MarketMoved: Operation<'MarketMoved'> = /* GraphQL */ `
  subscription MarketMoved($after: SafeInt) {
    marketChanged(after: $after) {
      position
    }
  }
`;
