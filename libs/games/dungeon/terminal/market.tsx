import { BuyListing } from 'rollbook/client';
import { counted, wordsOf } from 'rollbook/engine';
import { cycled, dim, fitted, Picker, styled, useHost, useQuery } from 'rollbook/terminal';
import { useState } from 'react';
import type { ListingOrder } from '../generated/graphql';
import type { Operation } from '../operation';
import { isFatalToBuy, ITEM_CLASSES, type CharacterView, type ItemClass } from '../rules';
import { FATAL, itemDetail } from './details';
import { useFatalWarning } from './use-fatal-warning';

const REFRESH_MS = 3000;

const MarketOffers: Operation<'MarketOffers'> = /* GraphQL */ `
  query MarketOffers($filter: ListingFilter, $order: ListingOrder, $after: String) {
    market(filter: $filter, order: $order, first: 50, after: $after) {
      nodes {
        id
        price
        seller {
          name
        }
        item {
          name
          class
          facts
          description
          bonuses {
            att
            def
            per
            hp
          }
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`;

const ORDERS: readonly ListingOrder[] = ['NEWEST', 'CHEAPEST', 'MOST_ATT', 'MOST_DEF', 'MOST_HP', 'MOST_PER'];

interface Search {
  readonly order: ListingOrder;
  readonly kind: ItemClass | null;
  readonly text: string | null;
  readonly after?: string | null;
}

interface Props {
  readonly characterId: string;
  readonly character: CharacterView;
  readonly close: () => void;
}

/** The key gives each search a fresh cursor and fresh digits. */
export function Market(props: Props) {
  const [search, setSearch] = useState<Search>({ order: 'NEWEST', kind: null, text: null });
  return <Listings key={JSON.stringify(search)} {...props} search={search} setSearch={setSearch} />;
}

interface ListingsProps extends Props {
  readonly search: Search;
  readonly setSearch: (search: Search) => void;
}

function Listings({ characterId, character, close, search, setSearch }: ListingsProps) {
  const { client, ask, attempt, confirm } = useHost();
  const warnIfFatal = useFatalWarning();
  const { order, kind, text, after } = search;
  const refine = (change: Partial<Search>) => setSearch({ order, kind, text, ...change });
  const fresh = { everyMs: REFRESH_MS, version: character.backpack.length };
  const market = useQuery(MarketOffers, { filter: { class: kind, text }, order, after }, fresh)?.market;

  const choices = (market?.nodes ?? []).map(({ id: listingId, price, item, seller }) => {
    const fatal = isFatalToBuy(character, item);
    const buy = () => attempt(() => client.request(BuyListing, { characterId, listingId }));
    const cost = styled(`${String(price).padStart(10)}  `, price <= character.coins ? 'yellow' : 'dim');
    return {
      id: listingId,
      label: [cost, fatal ? FATAL : '', fitted(item.name, 34), dim(` ${seller.name}`)],
      detail: itemDetail(item),
      choose: () =>
        confirm('Buy?', `The ${item.name}, for ${counted(price, 'coin')}.`, () =>
          warnIfFatal(fatal, `buy the ${item.name}`, buy),
        ),
    };
  });
  function find(typed: string) {
    refine({ text: typed.trim() });
    return true;
  }
  const nothing = kind || text ? 'No offer matches.' : 'Nothing is on offer. Sell from your backpack.';
  const more = market?.pageInfo.hasNextPage === true;
  const terms = [
    kind && wordsOf(kind).toLowerCase(),
    text && `"${text}"`,
    order.replace('_', ' ').toLowerCase(),
  ].filter(Boolean);
  return (
    <Picker
      title={`Market (${terms.join(', ')}): you have ${counted(character.coins, 'coin')}`}
      choices={choices}
      hints={['Enter buy', 'K kind', 'O order', text ? '/ show all' : '/ find', more && 'N next page']}
      keys={{
        k: () => refine({ kind: cycled([null, ...ITEM_CLASSES], kind, 1) }),
        o: () => refine({ order: cycled(ORDERS, order, 1) }),
        n: () => refine({ after: more ? market.pageInfo.endCursor : null }),
        '/': () => (text ? refine({ text: null }) : ask({ label: 'Find:', submit: find })),
      }}
      empty={market ? nothing : 'Loading…'}
      close={close}
    />
  );
}
