import { isFatalToBuy } from '@rollbook/dungeon';
import { ChartNoAxesGantt, Coins, Skull } from 'lucide-react';
import type { BrowseMarketQuery, ShoppersQuery } from '../../../generated/graphql';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { ConfirmDialog } from '../../../ui/confirm-dialog';
import { Dialog } from '../../../ui/dialog';
import { TimeAgo } from '../../../ui/time';
import { formatNumber } from '../../../ui/words';
import { PlayerName } from '../../player-name';
import { Compared } from '../compared';
import { PriceHistory } from './price-history';

export type Listing = BrowseMarketQuery['market']['nodes'][number];
export type Shopper = NonNullable<ShoppersQuery['me']>['characters'][number];

function obstacleTo({ price }: Listing, { coins, backpack, sheet }: Shopper): string | null {
  if (!sheet.marketOpen) return 'Enemies are near';
  if (coins < price) return `${formatNumber(price - coins)} short`;
  return backpack.length < sheet.capacity ? null : 'Backpack full';
}

interface OfferProps {
  listing: Listing;
  shopper: Shopper | undefined;
  /** Whether the viewer's account is selling it. */
  own: boolean;
  buy: () => void;
}

export function Offer({ listing, shopper, own, buy }: OfferProps) {
  const { item, price, seller, listedAt } = listing;
  const equipped = shopper?.sheet.sources.flatMap((source) => (source.because === 'EQUIPPED' ? source.item : []));
  const obstacle = own ? 'Yours' : shopper && obstacleTo(listing, shopper);
  return (
    <li className="flex min-w-0 flex-col gap-2 rounded-lg border bg-surface p-3 text-sm">
      <div>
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
        {obstacle ? <Badge>{obstacle}</Badge> : shopper && <Buy fatal={isFatalToBuy(shopper.sheet, item)} buy={buy} />}
      </div>
    </li>
  );
}

function Buy({ fatal, buy }: { fatal: boolean; buy: () => void }) {
  if (!fatal)
    return (
      <Button small tone="primary" onClick={buy}>
        Buy
      </Button>
    );
  return (
    <ConfirmDialog
      trigger={
        <Button small tone="danger" icon={Skull}>
          Buy
        </Button>
      }
      title="This would be fatal"
      description="Carrying it would take your character's last hit point, for good."
      confirm="Buy it and die"
      onConfirm={buy}
    />
  );
}
