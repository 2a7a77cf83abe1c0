import { useEffect, useRef, useState } from 'react';
import { BuyListing } from 'rollbook/client';
import {
  ButtonLink,
  Empty,
  ErrorNote,
  Link,
  LiveList,
  Loaded,
  matchPath,
  Notice,
  Page,
  Pager,
  Select,
  useFilter,
  useMutation,
  usePaging,
  useQuery,
  useRefresh,
  useSubscription,
} from 'rollbook/react';
import { MAKING_PATH } from '../paths';
import { coinsText } from './coins';
import { Filters, useMarketSearch } from './filters';
import { Offer, type Listing, type Shopper } from './offer';
import { BrowseMarket, MarketMoved, MarketPosition, Shoppers } from './operations';

const REFRESH_MS = 400;

/** Refreshes the page when the market changes, at a limited rate. False until it knows from where to follow the changes. */
function useMarketNews(): boolean {
  const refresh = useRefresh();
  const { data, error } = useQuery(MarketPosition, {}, { fixed: true });
  const timer = useRef<number>(undefined);
  useSubscription(MarketMoved, data ? { after: data.marketPosition } : null, () => {
    timer.current ??= window.setTimeout(() => {
      timer.current = undefined;
      void refresh();
    }, REFRESH_MS);
  });
  useEffect(() => () => clearTimeout(timer.current), []);
  return data !== undefined || error !== null;
}

export default function MarketPage() {
  const paging = usePaging();
  const market = useQuery(
    BrowseMarket,
    { ...useMarketSearch(), after: paging.after },
    { keepPrevious: true, enabled: useMarketNews() },
  );
  const me = useQuery(Shoppers, {}).data?.me;
  const [chosen, choose] = useFilter('as');
  const shopper = me?.characters.find(({ id }) => id === chosen) ?? me?.characters[0];
  const purchase = useMutation(BuyListing);
  const [wanted, setWanted] = useState<{ listing: Listing; shopper: Shopper }>();

  function buy(listing: Listing) {
    if (!shopper) return;
    setWanted({ listing, shopper });
    purchase.mutate({ characterId: shopper.id, listingId: listing.id });
  }

  const choices = me?.characters.map(({ id, name, coins }) => ({
    value: id,
    label: `${coinsText(coins)}: ${name}`,
  }));
  return (
    <Page
      title="Market"
      lead={
        shopper ? (
          'What other players have found. Sell your own from a backpack.'
        ) : (
          <>
            What players have found.{' '}
            <Link href={MAKING_PATH} className="link">
              Make a character
            </Link>{' '}
            to trade.
          </>
        )
      }
      actions={
        shopper && (
          <>
            <Select label="Shopping as" className="w-52" choices={choices ?? []} value={shopper.id} onChange={choose} />
            <ButtonLink href={matchPath(shopper.id)}>Back to play</ButtonLink>
          </>
        )
      }
    >
      <Filters />
      <Loaded query={market}>
        {({ market: { nodes, pageInfo } }) => (
          <>
            <LiveList
              label="Listings"
              rows={nodes}
              keyOf={({ id }) => id}
              className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3 xl:grid-cols-4"
              empty={<Empty title="Nothing like that is on offer">New listings appear here as they are made.</Empty>}
            >
              {(listing) => (
                <Offer
                  listing={listing}
                  shopper={shopper}
                  owner={me?.characters.find(({ id }) => id === listing.seller.id)}
                  buy={() => buy(listing)}
                />
              )}
            </LiveList>
            <Pager paging={paging} pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
      <div className="sticky bottom-3 z-10 rounded-md bg-surface shadow-xl empty:hidden">
        {purchase.error && <ErrorNote error={purchase.error} />}
        {purchase.data && wanted && (
          <Notice
            text={
              <>
                <bdi>{wanted.shopper.name}</bdi> bought the {wanted.listing.item.name} for{' '}
                {coinsText(wanted.listing.price)}
                {purchase.data.buyListing.alive ? '.' : ', and died of it. Its coins, listings and items are lost.'}
              </>
            }
          />
        )}
      </div>
    </Page>
  );
}
