import { ChartNoAxesGantt, Coins, Skull } from 'lucide-react';
import { Badge, Button, ConfirmDialog, Dialog, formatNumber, LiveItem, PlayerName, TimeAgo } from 'rollbook/react';
import type { BrowseMarketQuery, ShoppersQuery } from '../../generated/graphql';
import { isFatalToBuy } from '../../rules';
import { Compared } from '../compared';
import { coinsText } from './coins';
import { PriceHistory } from './price-history';
import { Withdraw } from './selling';

export type Listing = BrowseMarketQuery['market']['nodes'][number];
export type Shopper = NonNullable<ShoppersQuery['me']>['characters'][number];

function obstacleTo(price: number, { coins, backpack, sheet }: Shopper): string | null {
  if (!sheet.marketOpen) return 'Enemies are near';
  if (coins < price) return `${formatNumber(price - coins)} short`;
  return backpack.length < sheet.capacity ? null : 'Backpack full';
}

interface OfferProps {
  listing: Listing;
  shopper: Shopper | undefined;
  /** The viewer's character that is selling it, if one is. */
  owner: Shopper | undefined;
  buy: () => void;
}

export function Offer({ listing, shopper, owner, buy }: OfferProps) {
  const { item, price, seller, listedAt } = listing;
  const equipped = shopper?.sheet.sources.flatMap((source) => (source.because === 'EQUIPPED' ? source.item : []));
  const obstacle = owner ? obstacleTo(0, owner) : shopper && obstacleTo(price, shopper);
  return (
    <LiveItem className="flex min-w-0 flex-col gap-2 rounded-lg border bg-surface p-3 text-sm">
      <div>
        {owner && (
          <span className="float-right">
            <Badge tone="info">Yours</Badge>
          </span>
        )}
        <h2 className="font-display text-lg first-letter:uppercase">{item.name}</h2>
        <p className="first-letter:uppercase">{item.facts}</p>
      </div>
      {equipped && <Compared item={item} equipped={equipped} />}
      <p className="grow text-xs text-muted italic">{item.description}</p>
      <p className="text-xs wrap-anywhere text-muted">
        From <bdi>{seller.name}</bdi> (<PlayerName account={seller.owner} />
        ), <TimeAgo at={listedAt} />
      </p>
      <div className="flex flex-wrap items-center gap-2 border-t pt-2">
        <span className="flex grow items-center gap-1.5 text-base font-semibold tabular-nums">
          <Coins size={16} role="img" aria-label="Coins" className="text-warn" />
          {formatNumber(price)}
        </span>
        <Dialog
          trigger={
            <Button small tone="quiet" icon={ChartNoAxesGantt}>
              Prices
            </Button>
          }
          title="Past prices"
          description={`This ${item.name} is offered for ${formatNumber(price)}.`}
        >
          <PriceHistory item={item} />
        </Dialog>
        {obstacle ? (
          <Badge>{obstacle}</Badge>
        ) : owner ? (
          <Withdraw listing={listing} fatal={isFatalToBuy(owner.sheet, item)} />
        ) : (
          shopper && <Buy listing={listing} shopper={shopper} buy={buy} />
        )}
      </div>
    </LiveItem>
  );
}

function Buy({ listing, shopper, buy }: { listing: Listing; shopper: Shopper; buy: () => void }) {
  const { item, price } = listing;
  const fatal = isFatalToBuy(shopper.sheet, item);
  const outcome = fatal
    ? `Carrying it would kill ${shopper.name}, for good, and its coins and listings would vanish.`
    : `${shopper.name} has ${coinsText(shopper.coins)}, and would have ${formatNumber(shopper.coins - price)} left.`;
  return (
    <ConfirmDialog
      trigger={
        <Button small tone={fatal ? 'danger' : 'primary'} icon={fatal ? Skull : undefined}>
          Buy
        </Button>
      }
      title={`Buy the ${item.name} for ${coinsText(price)}?`}
      description={outcome}
      confirm={fatal ? 'Buy it and die' : `Pay ${coinsText(price)}`}
      harmless={!fatal}
      onConfirm={buy}
    />
  );
}
