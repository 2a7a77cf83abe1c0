import { graphql } from '../../../generated';

export const BrowseMarket = graphql(`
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
`);

graphql(`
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
`);

export const Shoppers = graphql(`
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
`);

export const MarketPosition = graphql(`
  query MarketPosition {
    marketPosition
  }
`);

export const MarketMoved = graphql(`
  subscription MarketMoved($after: SafeInt) {
    marketChanged(after: $after) {
      position
    }
  }
`);
